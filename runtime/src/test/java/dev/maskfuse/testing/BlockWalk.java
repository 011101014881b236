package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.List;
import java.util.Random;

/** Descends a random part of an operand, as a kernel may, and holds each block to a model. */
public final class BlockWalk {
  private final long length;
  private final Ranked rows;

  private final boolean exact;
  private final Random random;

  private BlockWalk(Model model, boolean exact, Random random) {
    this.exact = exact;
    this.random = random;
    length = model.length();
    rows = new Ranked(model);
  }

  /** Asserts what the kernel contract promises of any operand. */
  public static void assertSound(Model model, Operand operand, Random random) {
    new BlockWalk(model, false, random).check(operand);
    BatchWalk.assertUnion(model, List.of(operand), random);
  }

  /** Asserts the same of a resident plane, whose summaries leave open only what is mixed. */
  public static void assertExact(Model model, Plane plane, Random random) {
    Operand operand = Operand.of(plane, "plane");
    new BlockWalk(model, true, random).check(operand);
    BatchWalk.assertUnion(model, List.of(operand), random);
  }

  private void check(Operand operand) {
    boolean counted = operand.root().counted() != 0;
    assertTrue(!exact || (counted && operand.counted() == -1L), "a resident plane is counted");
    assertTrue(counted || operand.counted() == 0, "only a counted operand says that it is");
    for (int probe = 0; probe < 4; probe++) {
      long[] range = Samples.range(length, random);
      long members = rows.count(range[0], range[1]);
      assertEquals(members, operand.count(range[0], range[1]));
      assertEquals(counted ? members : 0, operand.storedCount(range[0], range[1]));
      assertEquals(members > 0, operand.any(range[0], range[1]));
      assertTrue(operand.atLeast(range[0], range[1], members));
      assertFalse(operand.atLeast(range[0], range[1], members + 1));
    }
    block(operand.root(), 0, Blocks.rootShift(length), counted);
  }

  private void block(Block block, long start, int shift, boolean counted) {
    summary(block.may(), block.must(), start, shift);
    int children = (int) Math.min(64, (length - start + (1L << shift) - 1) >> shift);
    long wanted = 0;
    long members = 0;
    long picks = random.nextBoolean() ? -1L : random.nextLong();
    for (int i = 0; i < children; i++) {
      long row = start + ((long) i << shift);
      if (has(picks, i) && row + (1L << shift) <= length) {
        wanted |= 1L << i;
        members += rows.count(row, row + (1L << shift));
      }
    }
    assertEquals(counted ? members : 0, block.storedCount(wanted, shift));
    int odds = shift == Blocks.SPAN ? 1 + 3 * random.nextInt(2) : 1 + children / 3;
    for (int i = 0; i < children; i++) {
      long row = start + ((long) i << shift);
      if (random.nextInt(rows.isMixed(row, row + (1L << shift)) ? Math.min(odds, 2) : odds + 1)
          > 0) {
        continue;
      }
      if (shift == Blocks.SPAN) {
        tile(block, i, row);
      } else {
        block(block.child(i), row, shift - Blocks.STEP, counted);
      }
    }
  }

  private void tile(Block span, int i, long start) {
    long tile = span.tile(start);
    summary(span.tileMay(tile), span.tileMust(tile), start, Blocks.TILE);
    for (int w = 0; w < 64 && start + 64L * w < length; w++) {
      long row = start + 64L * w;
      long present = length - row < 64 ? (1L << (length - row)) - 1 : -1L;
      assertEquals(rows.word(row), span.word(tile, w) & present);
    }
    boolean flat = has(span.flat(), i);
    assertTrue(flat || !exact || rows.isMixed(start, start + 4_096), "a uniform tile is flat");
    if (flat && start + 4_096 <= length && random.nextInt(4) == 0) {
      long alike = span.alike(i) & span.flat();
      assertTrue(has(alike, i));
      long[] words = span.flatWords(tile);
      long end = start;
      for (int next = i; next < 64 && has(alike, next) && end + 4_096 <= length; next++) {
        end += 4_096;
      }
      for (long row = start; row < end; row += 64) {
        assertEquals(rows.word(row), words[span.offset(tile) + (int) ((row - start) / 64)]);
      }
    }
  }

  private void summary(long may, long must, long start, int shift) {
    long some = 0;
    long all = 0;
    long present = 0;
    long whole = 0;
    for (int i = 0; i < 64 && start + ((long) i << shift) < length; i++) {
      long lo = start + ((long) i << shift);
      long hi = Math.min(length, lo + (1L << shift));
      long members = rows.count(lo, hi);
      present |= 1L << i;
      whole |= hi - lo == 1L << shift ? 1L << i : 0;
      some |= members > 0 ? 1L << i : 0;
      all |= members == hi - lo ? 1L << i : 0;
    }
    assertEquals(some, exact ? may : may & some, "may");
    assertEquals(exact ? must : must & present, all & (exact ? whole : must), "must");
  }

  private static boolean has(long set, int i) {
    return (set >>> i & 1) != 0;
  }
}
