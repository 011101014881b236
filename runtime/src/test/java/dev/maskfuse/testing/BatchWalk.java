package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Region;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * Descends a random part of some operands together, as a kernel may, and holds what a {@link Batch}
 * reads of their union to a model.
 */
public final class BatchWalk {
  private final long length;
  private final Ranked union;

  private final Ranked bounds;
  private final Batch batch;
  private final Random random;

  private BatchWalk(Model model, long[] range, Batch batch, Random random) {
    this.batch = batch;
    this.random = random;
    length = model.length();
    union = new Ranked(model);

    bounds = new Ranked(Model.ofRange(length, range));
  }

  public static void assertUnion(Model union, List<Operand> operands, Random random) {
    long length = union.length();
    long[] range = random.nextBoolean() ? new long[] {0, length} : Samples.range(length, random);
    try (Batch batch =
        random.nextBoolean()
            ? Batch.borrow(range[0], range[1])
            : Batch.borrowForSearch(range[0], range[1])) {
      batch.expectArrays(Seeds.pick(random, List.of(1, 1, 100, 1_000)));
      new BatchWalk(union, range, batch, random)
          .block(operands.stream().map(Operand::top).toList(), 0, Blocks.rootShift(length));
    }
  }

  private void block(List<Region> blocks, long start, int shift) {
    long chosen = 0;
    int odds = shift == Blocks.SPAN ? 1 + random.nextInt(4) : 16;
    for (int i = 0; i < 64; i++) {
      long row = start + ((long) i << shift);
      long end = row + (1L << shift);
      if (bounds.count(row, end) > 0
          && random.nextInt(union.isMixed(row, end) ? Math.min(odds, 2) : odds) == 0) {
        chosen |= 1L << i;
      }
    }
    if (shift == Blocks.SPAN) {
      span(blocks, start, chosen);
      return;
    }
    for (int i : BitSet.valueOf(new long[] {chosen}).stream().toArray()) {
      block(
          blocks.stream().map(block -> block.child(i)).toList(),
          start + ((long) i << shift),
          shift - Blocks.STEP);
    }
  }

  /** Each word that is wanted comes in one batch, and in order. */
  private void span(List<Region> spans, long start, long tiles) {
    BitSet wanted = new BitSet();
    BitSet.valueOf(new long[] {tiles}).stream().forEach(i -> wanted.set(64 * i, 64 * i + 64));
    int last = -1;
    batch.start(tiles, start);
    while (batch.nextWindow()) {
      pick(spans, start, wanted);
      while (batch.next()) {
        spans.forEach(batch::read);
        long[] words = batch.words();
        long[] inside = batch.bounds();
        long count = 0;
        for (int i = 0; i < batch.size(); i++) {
          long row = batch.row(i);
          int position = (int) ((row - start) / 64);
          assertTrue(position > last && (tiles >>> (position / 64) & 1) != 0);
          assertEquals(bounds.word(row), inside[i]);
          assertEquals(union.word(row) & inside[i], words[i] & inside[i]);
          count += Long.bitCount(words[i] & inside[i]);
          wanted.clear(position);
          last = position;
        }
        assertEquals(count, batch.count(words));
      }
    }
    wanted.stream()
        .forEach(i -> assertEquals(0, bounds.word(start + 64L * i), "a word was missed"));
  }

  private void pick(List<Region> spans, long start, BitSet wanted) {
    spans.forEach(batch::mark);
    long[] marks = batch.marks();
    int thinning = random.nextInt(6);
    for (int i : BitSet.valueOf(new long[] {batch.tilesToPick()}).stream().toArray()) {
      long picks = random.longs(thinning).reduce(-1L, (a, b) -> a & b);
      batch.pick(i, picks);
      for (int w = 0; w < 64; w++) {
        long row = start + 4_096L * i + 64L * w;
        long members = union.count(Math.min(length, row), Math.min(length, row + 64));
        assertTrue(members == 0 || (Marks.may(marks, i) >>> w & 1) != 0, "may");
        assertTrue(
            members >= Math.min(64, length - row) || (Marks.must(marks, i) >>> w & 1) == 0, "must");
        wanted.set(64 * i + w, (picks >>> w & 1) != 0);
      }
    }
  }
}
