package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Edits and wide junctions, over planes that are mixed in many tiles of a span. */
class CrowdedProgramTest {
  /** One word of each of a, b, z, anyOf(p), allOf(q) and range(lo, hi). */
  private interface Truth {
    long of(long a, long b, long z, long p, long q, long r);
  }

  private record Case(String mask, Truth truth) {}

  private static final List<Case> CASES =
      List.of(
          new Case("where(a).andNot(b)", (a, b, z, p, q, r) -> a & ~b),
          new Case("where(a).and(z).or(b)", (a, b, z, p, q, r) -> (a & z) | b),
          new Case("anyOf(p).andNot(a)", (a, b, z, p, q, r) -> p & ~a),
          new Case("anyOf(p).and(range(lo, hi))", (a, b, z, p, q, r) -> p & r),
          new Case("allOf(q).and(range(lo, hi))", (a, b, z, p, q, r) -> q & r),
          new Case("where(a).andNot(allOf(q).xor(anyOf(p)))", (a, b, z, p, q, r) -> a & ~(q ^ p)),
          new Case("not(allOf(q)).and(b)", (a, b, z, p, q, r) -> ~q & b),
          new Case("where(z).andNot(a)", (a, b, z, p, q, r) -> z & ~a),
          new Case("where(a).xor(range(lo, hi).and(b))", (a, b, z, p, q, r) -> a ^ (b & r)),
          new Case(
              "anyOf(p).and(a).or(not(anyOf(p)).and(b))",
              (a, b, z, p, q, r) -> (p & a) | (~p & b)));

  private static final Compiled COMPILED =
      Compiled.of(
          IntStream.range(0, CASES.size())
              .mapToObj(CrowdedProgramTest::methods)
              .collect(Collectors.joining()));

  private static String methods(int i) {
    ProgramText text =
        ProgramText.of(
            "Plane a, Plane b, BoolLane z, Plane[] p, Plane[] q, long lo, long hi",
            "",
            CASES.get(i).mask());
    return RowTerminals.methods(text, "" + i)
        + text.method("Plane", "keep" + i, "", "keep()")
        + text.method("long", "count" + i, "", "count()");
  }

  @Test
  void everyTerminalAgreesWithPlainWords() {
    Seeds.forEach(12, CrowdedProgramTest::check);
  }

  private static void check(Random random) {
    int length = Seeds.pick(random, List.of(40_001, 65_536, 262_144, 300_007, 600_001));
    int size = (length + 63) / 64;
    long[] any = new long[size];
    long[] all = new long[size];
    Arrays.fill(all, -1L);
    Plane[] p = new Plane[Seeds.pick(random, List.of(2, 17, 24, 40))];
    Plane[] q = new Plane[p.length];
    for (int i = 0; i < p.length; i++) {
      long[] words = words(size, 4 * p.length, random);
      Arrays.setAll(any, j -> any[j] | words[j]);
      p[i] = plane(words, length, random);
      long[] holes = Arrays.stream(words(size, 4 * p.length, random)).map(w -> ~w).toArray();
      Arrays.setAll(all, j -> all[j] & holes[j]);
      q[i] = plane(holes, length, random);
    }
    long[] a = words(size, 5, random);
    long[] b = words(size, 5, random);
    long[] z = words(size, 5, random);
    BoolLane lane = RunEndBool.encode(z, length);
    if (random.nextInt(3) == 0) {
      boolean value = random.nextBoolean();
      Arrays.fill(z, value ? -1L : 0);
      lane = BoolLane.constant(value, length);
    }
    long[] range = Samples.range(length, random);
    long[] r = Model.of(length, range).toWords();
    Object[] operands = {
      plane(a, length, random), plane(b, length, random), lane, p, q, range[0], range[1]
    };
    Function<Object[], Object[]> arguments =
        more -> Stream.concat(Stream.of(operands), Stream.of(more)).toArray();
    for (int i = 0; i < CASES.size(); i++) {
      Truth truth = CASES.get(i).truth();
      long[] words = new long[size];
      Arrays.setAll(words, j -> truth.of(a[j], b[j], z[j], any[j], all[j], r[j]));
      Model expected = model(words, length);
      COMPILED.assertBoth(expected.count(), "count" + i, operands);
      checkKept(words, expected, COMPILED.direct("keep" + i, operands), random);
      Plane kept = checkKept(words, expected, COMPILED.kernel("keep" + i, operands), random);
      new RowTerminals(COMPILED, "" + i, arguments, expected, random)
          .check(List.of(model(b, length)));
      // The next program edits this one's result.
      if (random.nextInt(3) == 0) {
        operands[0] = kept;
        System.arraycopy(words, 0, a, 0, size);
      }
    }
  }

  private static Plane checkKept(long[] words, Model expected, Object result, Random random) {
    Plane kept = assertInstanceOf(Plane.class, result);
    assertEquals(expected, Model.read(kept));
    assertEquals(expected.count(), kept.count());
    Plane copy = Plane.of(words, kept.length());
    assertEquals(copy, kept);
    assertEquals(copy.hashCode(), kept.hashCode());
    for (int probe = 0; probe < 300 && copy.count() > 0; probe++) {
      long row = random.nextLong(kept.length());
      assertEquals(copy.rank(row), kept.rank(row));
      long k = random.nextLong(copy.count());
      assertEquals(copy.select(k), kept.select(k));
    }
    return kept;
  }

  private static Model model(long[] words, int length) {
    BitSet bits = BitSet.valueOf(words);
    return Model.ofRows(length, row -> bits.get((int) row));
  }

  private static Plane plane(long[] words, int length, Random random) {
    return random.nextInt(4) == 0 ? Plane.wrap(words.clone(), length) : Plane.of(words, length);
  }

  /** Returns tiles of every kind, of which about one in {@code rarity} is full. */
  private static long[] words(int size, int rarity, Random random) {
    long[] words = new long[size];
    for (int tile = 0; tile < size; tile += 64) {
      boolean full = random.nextInt(rarity) == 0;
      int mixed = Seeds.pick(random, List.of(0, 0, 1, 4, 33, 64));
      for (int i = tile; i < Math.min(size, tile + 64); i++) {
        if (random.nextInt(64) < mixed) {
          words[i] = random.nextInt(rarity) == 0 ? -1L : 1L << random.nextInt(64);
          words[i] ^= full ? -1L : 0;
        } else if (full) {
          words[i] = -1L;
        }
      }
    }
    return words;
  }
}
