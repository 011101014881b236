package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.isNull;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.parallel.Parallel;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Planes in which every kind of tile lies beside every other, against loops over their words. */
class TileMixTest {
  /** Two spans, and a few tiles of a third. */
  private static final int WORDS = 2 * 4_096 + 5 * 64;

  private static final long LENGTH = 64L * WORDS;

  /** Leaves all but one tile in {@code rarity} empty, and repeats some kinds of tile. */
  private static long[] words(int rarity, Random random) {
    long[] words = new long[WORDS];
    int kind = 0;
    for (int at = 0; at < WORDS; at += 64) {
      kind = random.nextBoolean() ? kind : random.nextInt(rarity) > 0 ? 0 : random.nextInt(5);
      for (int i = at; kind > 0 && i < at + 64; i++) {
        words[i] =
            switch (kind) {
              case 1 -> -1L;
              case 2 -> random.nextLong();
              case 3 -> random.nextInt(9) == 0 ? 1L << random.nextInt(64) : 0;
              default -> random.nextInt(3) == 0 ? -1L << random.nextInt(64) : -random.nextInt(2);
            };
      }
    }
    return words;
  }

  private static Plane anyForm(long[] words, Random random) {
    Plane resident = Plane.of(words, LENGTH);
    return switch (random.nextInt(6)) {
      case 0 -> Plane.wrap(words, LENGTH);
      case 1 -> Plane.wrap(resident.toRoaring(), LENGTH);
      default -> resident;
    };
  }

  private static long[] zip(long[] a, long[] b, LongBinaryOperator op) {
    return IntStream.range(0, WORDS).mapToLong(i -> op.applyAsLong(a[i], b[i])).toArray();
  }

  private static void assertRows(long[] expected, Mask mask, Random random) {
    BitSet rows = BitSet.valueOf(expected);
    assertEquals(rows.cardinality(), mask.count());
    long[] ends = Samples.range(LENGTH, random);
    assertEquals(
        rows.get((int) ends[0], (int) ends[1]).cardinality(),
        range(ends[0], ends[1]).and(mask).count());
    assertResident(expected, mask.keep());
  }

  private static void assertResident(long[] expected, Plane kept) {
    assertEquals(Plane.wrap(expected, LENGTH), kept);
    long rank = 0;
    for (int i = 0; i < WORDS; rank += Long.bitCount(expected[i++])) {
      assertEquals(rank, kept.rank(64L * i));
    }
    Block built = Operand.of(Plane.of(expected, LENGTH), "built").root();
    Block root = Operand.of(kept, "kept").root();
    for (int span = 0; span < 3; span++) {
      assertEquals(built.child(span).flat(), root.child(span).flat());
    }
  }

  @Test
  void twoPlanesCombine() {
    Modes.forEach(
        100,
        random -> {
          long[] a = words(1, random);
          long[] b = words(1 << random.nextInt(6), random);
          Plane first = anyForm(a, random);
          Plane second = anyForm(b, random);
          assertRows(zip(a, b, (x, y) -> x & ~y), where(first).andNot(second), random);
          assertRows(zip(a, b, (x, y) -> x ^ y), where(first).xor(second), random);
          long[] both = zip(a, b, (x, y) -> x & y);
          assertRows(both, where(first).and(second), random);
          long[] counts = new long[1];
          where(first).countEach(new Plane[] {second}, counts);
          assertEquals(BitSet.valueOf(both).cardinality(), counts[0]);
        });
  }

  @Test
  void manyPlanesAreSweptTogether() {
    Modes.forEach(
        60,
        random -> {
          long[] union = new long[WORDS];
          List<Plane> planes = new ArrayList<>();
          List<Plane> complements = new ArrayList<>();
          for (int i = 0; i < 24; i++) {
            long[] words = words(5, random);
            union = zip(union, words, (x, y) -> x | y);
            planes.add(anyForm(words, random));
            complements.add(anyForm(zip(words, words, (x, y) -> ~x), random));
          }
          assertRows(union, anyOf(planes), random);
          assertRows(zip(union, union, (x, y) -> ~x), allOf(complements), random);
        });
  }

  @Test
  void extentsAreJoinedAtAnyRow() {
    Modes.forEach(
        60,
        random -> {
          long[] words = words(1, random);
          Plane plane = anyForm(words, random);
          long[] ends = Samples.range(LENGTH, random);
          BitSet within = new BitSet();
          within.set((int) ends[0], (int) ends[1]);
          assertResident(
              zip(words, Arrays.copyOf(within.toLongArray(), WORDS), (x, y) -> x & y),
              Parallel.on(Runnable::run, 2)
                  .within(ends[0], ends[1])
                  .keep(LENGTH, (lo, hi) -> plane));
        });
  }

  @Test
  void runsAreFilteredByRank() {
    Modes.forEach(
        40,
        random -> {
          long[] words = words(1, random);
          long[] ends =
              LongStream.concat(random.longs(2_000, 1, LENGTH), LongStream.of(LENGTH))
                  .sorted()
                  .distinct()
                  .toArray();
          BitSet keep = BitSet.valueOf(words);
          Plane.Builder expected = Plane.builder(keep.cardinality());
          long kept = 0;
          for (int run = 0; run < ends.length; run++) {
            long rows = keep.get(run == 0 ? 0 : (int) ends[run - 1], (int) ends[run]).cardinality();
            expected.addRun(kept, run % 2 == 0 ? kept + rows : kept);
            kept += rows;
          }
          assertEquals(
              expected.build(), RunEndBool.of(ends, true).filter(anyForm(words, random)).toPlane());
        });
  }

  @Test
  void theValidityOfALaneWithoutNullsIsEdited() {
    Plane few = Plane.builder(200).add(3).build();
    Mask valid = Masks.not(isNull(IntLane.wrap(new int[200])));
    assertEquals(Model.of(200, 0, 3, 4, 200), Model.read(valid.andNot(few).keep()));
  }
}
