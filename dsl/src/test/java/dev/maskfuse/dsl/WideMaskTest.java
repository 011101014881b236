package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Unions, intersections and facets of many planes, against the models. */
class WideMaskTest {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Sample(long length, List<Model> models, Plane[] planes) {
    static Sample of(int size, Random random) {
      long length = Samples.length(random);
      List<Model> models = Stream.generate(() -> model(length, random)).limit(size).toList();
      return new Sample(
          length, models, models.stream().map(m -> Form.any(m, random)).toArray(Plane[]::new));
    }

    /** Mostly short patches, or a wide union would be full. */
    private static Model model(long length, Random random) {
      Model model = Samples.model(length, random);
      long lo = Samples.row(length, random);
      long hi = random.nextInt(9) == 0 ? length : Math.min(length, lo + random.nextInt(20_000));
      LongStream edges = LongStream.concat(LongStream.of(0, lo, hi), edges(model)).sorted();
      return Model.sample(length, edges, row -> lo <= row && row < hi && model.contains(row));
    }

    Model union(long lo, long hi) {
      LongStream edges =
          LongStream.concat(LongStream.of(0, lo, hi), models.stream().flatMapToLong(Sample::edges));
      List<LongPredicate> members = models.stream().map(Model::membership).toList();
      return Model.sample(
          length,
          edges.sorted(),
          row -> lo <= row && row < hi && members.stream().anyMatch(member -> member.test(row)));
    }

    private static LongStream edges(Model model) {
      return model.edges().stream().mapToLong(Long::longValue);
    }
  }

  @Test
  void junctionsOfAnyWidthAgreeWithTheModel() {
    Modes.forEach(
        Seeds.costly(120),
        random -> {
          Sample sample = Sample.of(Seeds.pick(random, List.of(1, 2, 8, 9, 16, 17, 40)), random);
          long[] range = Samples.range(sample.length, random);
          Model expected = sample.union(range[0], range[1]);
          Plane[] complements =
              Stream.of(sample.planes).map(plane -> not(plane).keep()).toArray(Plane[]::new);
          Mask chain = anyOf();
          Mask excluded = allOf();
          for (Plane plane : sample.planes) {
            chain = chain.or(plane);
            excluded = excluded.andNot(plane);
          }
          Mask window = range(range[0], range[1]);
          for (Mask union :
              List.of(anyOf(sample.planes), chain, not(excluded), not(allOf(complements)))) {
            Mask mask = window.and(union);
            assertEquals(expected.count(), mask.count());
            assertEquals(expected, Model.read(mask.keep()));
            assertTrue(mask.atLeast(expected.count()));
            assertFalse(mask.atLeast(expected.count() + 1));
            assertEquals(expected.count(), mask.xor(Plane.empty(sample.length)).count());
          }
          Mask rest = window.and(allOf(complements));
          assertEquals(range[1] - range[0] - expected.count(), rest.count());
        });
  }

  @Test
  void facetsAreCountedUnderTheFilter() {
    Modes.forEach(
        Seeds.costly(100),
        random -> {
          Sample facets = Sample.of(12, random);
          Model filter = Samples.model(facets.length, random);
          long[] expected = new long[13];
          for (int i = 0; i < 12; i++) {
            int facet = i;
            LongStream edges =
                LongStream.concat(Sample.edges(filter), Sample.edges(facets.models.get(i)));
            LongPredicate both =
                row -> filter.contains(row) && facets.models.get(facet).contains(row);
            expected[i] = Model.sample(facets.length, edges.sorted(), both).count();
          }
          expected[12] = -1;
          long[] counts = LongStream.generate(() -> -1).limit(13).toArray();
          where(Form.any(filter, random)).countEach(facets.planes, counts);
          assertArrayEquals(expected, counts);
        });
  }

  @Test
  void aLargeFilterPassesThroughABufferOfBoundedSize() {
    Random random = new Random(1);
    long[] filter = random.longs(500_000).toArray();
    long[] facet = random.longs(500_000).toArray();
    long expected = IntStream.range(0, 500_000).map(i -> Long.bitCount(filter[i] & facet[i])).sum();
    Plane[] facets = {Plane.of(facet, 32_000_000), Plane.wrap(facet, 32_000_000)};
    long[] counts = new long[2];
    Mask mask = where(Plane.wrap(filter, 32_000_000));
    long bytes = Allocations.bytes(() -> mask.countEach(facets, counts));
    assertArrayEquals(new long[] {expected, expected}, counts);
    assertTrue(bytes < 400_000, bytes + " bytes, for a filter of 4,000,000");
  }

  @Test
  void facetsAreCheckedBeforeAnyCountIsWritten() {
    long[] counts = {7, 7};
    Mask mask = where(Plane.full(5));
    Plane[] uneven = {Plane.full(5), Plane.full(6)};
    assertThrows(IllegalArgumentException.class, () -> mask.countEach(uneven, counts));
    assertThrows(NullPointerException.class, () -> mask.countEach(new Plane[1], counts));
    Plane[] three = {uneven[0], uneven[0], uneven[0]};
    assertThrows(IllegalArgumentException.class, () -> mask.countEach(three, counts));
    assertArrayEquals(new long[] {7, 7}, counts);
    not(range(1, 2)).countEach(new Plane[] {Plane.full(5)}, counts);
    assertArrayEquals(new long[] {4, 7}, counts);
  }

  @Test
  void everyPlaneOfAWideJunctionIsChecked() {
    Plane[] planes = Stream.generate(() -> Plane.empty(5)).limit(30).toArray(Plane[]::new);
    assertTrue(anyOf(planes).explain().contains("anyOf(30 planes)"));
    planes[29] = Plane.empty(6);
    assertThrows(IllegalArgumentException.class, allOf(planes)::count);
  }

  @Test
  void nestingHasALimitAndChainsHaveNone() {
    Plane plane = Plane.full(3);
    Mask deep = where(plane).or(plane);
    for (int depth = 1; depth <= Mask.MAX_DEPTH; depth++) {
      deep = depth % 2 == 0 ? where(plane).or(deep) : where(plane).and(deep);
    }
    assertTrue(deep.all());
    assertTrue(deep.allIn(1, 2));
    Mask deepest = deep;
    Exception error = assertThrows(IllegalArgumentException.class, () -> not(deepest));
    assertTrue(error.getMessage().contains("10000 deep"), error.getMessage());
    assertThrows(IllegalArgumentException.class, () -> allOf(plane, deepest));

    Mask chain = where(plane);
    for (int i = 0; i < 2 * Mask.MAX_DEPTH; i++) {
      chain = where(plane).or(chain);
    }
    assertEquals(3, chain.count());
  }

  @Test
  void eachOfTheseCallsNestsOneLevel() {
    Plane plane = Plane.full(3);
    for (UnaryOperator<Mask> call :
        List.<UnaryOperator<Mask>>of(
            Masks::not,
            Masks::isNotTrue,
            where(plane)::andNot,
            inner -> Masks.atLeastOf(2, plane, plane, inner))) {
      Mask deep = where(plane).or(plane);
      for (int depth = 1; depth <= Mask.MAX_DEPTH; depth++) {
        deep = call.apply(deep);
      }
      Mask deepest = deep;
      assertThrows(IllegalArgumentException.class, () -> call.apply(deepest));
    }
  }

  @Test
  void masksOfOneSpellingKeepTheirOperandsApart() {
    Modes.forEach(
        300,
        random -> {
          long expected = random.nextLong();
          Mask mask = where(Plane.wrap(new long[] {expected}, 64));
          for (int terms = random.nextInt(14); terms > 0; terms--) {
            int end = random.nextInt(64);
            boolean isRange = random.nextInt(3) == 0;
            long word = isRange ? (1L << end) - 1 : random.nextLong();
            Rows rows = isRange ? range(0, end) : Plane.wrap(new long[] {word}, 64);
            switch (random.nextInt(5)) {
              case 0 -> {
                mask = mask.and(rows);
                expected &= word;
              }
              case 1 -> {
                mask = anyOf(rows, mask);
                expected |= word;
              }
              case 2 -> {
                mask = mask.xor(not(rows));
                expected ^= ~word;
              }
              case 3 -> {
                mask = where(rows).andNot(mask);
                expected = word & ~expected;
              }
              default -> {
                mask = mask.andNot(rows);
                expected &= ~word;
              }
            }
          }
          long[] words = new long[1];
          mask.keepInto(words);
          assertEquals(expected, words[0]);
        });
  }

  @Test
  void aLongChainMixesPlanesComplementsAndOtherTerms() {
    Modes.forEach(
        200,
        random -> {
          int op = random.nextInt(3);
          long expected = op == 0 ? -1L : 0;
          Mask mask = op == 0 ? allOf() : anyOf();
          // Equal for now, yet each must be read as itself later.
          long[][] words = new long[70][1];
          long[] values = new long[words.length];
          for (int i = 0; i < words.length; i++) {
            int kind = random.nextInt(9);
            long term = op == 0 ? ~(1L << i) : 1L << i;
            values[i] = kind % 2 == 0 ? term : ~term;
            Plane plane = Plane.wrap(words[i], 64);
            Mask rows =
                kind == 8
                    ? where(plane).xor(range(0, 0)).or(range(1, 1))
                    : kind % 2 == 0 ? where(plane) : not(plane);
            if (random.nextInt(5) > 0) {
              mask = op == 0 ? mask.and(rows) : op == 1 ? mask.or(rows) : mask.xor(rows);
              expected = op == 0 ? expected & term : op == 1 ? expected | term : expected ^ term;
            }
          }
          long[] found = new long[1];
          mask.keepInto(found);
          IntStream.range(0, words.length).forEach(i -> words[i][0] = values[i]);
          mask.keepInto(found);
          assertEquals(expected, found[0]);
        });
  }
}
