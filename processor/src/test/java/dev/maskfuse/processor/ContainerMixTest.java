package dev.maskfuse.processor;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.ContainerMix;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Roaring bitmaps with every mix of containers give the oracle's answers. */
class ContainerMixTest {
  private static final List<Long> LENGTHS =
      List.of(70_001L, 262_144L, 400_037L, (1L << 32) - 70_001, 1L << 32);

  private record Case(String mask, BiPredicate<Inputs, Long> oracle) {}

  private static final List<Case> CASES =
      List.of(
          new Case("where(p0).or(p1)", (in, r) -> in.inPlane(0, r) || in.inPlane(1, r)),
          new Case("where(p0).and(p1)", (in, r) -> in.inPlane(0, r) && in.inPlane(1, r)),
          new Case("where(p2).andNot(p3)", (in, r) -> in.inPlane(2, r) && !in.inPlane(3, r)),
          new Case(
              "not(p2).xor(p4).and(range(lo0, hi0))",
              (in, r) -> in.inPlane(2, r) == in.inPlane(4, r) && in.inRange(0, r)),
          new Case(
              "anyOf(firstPlanes).xor(p0)",
              (in, r) ->
                  IntStream.range(0, in.cut).anyMatch(i -> in.inPlane(i, r)) != in.inPlane(0, r)));

  @Test
  void everyTerminalOfKernelsAndDirectCalls() {
    Compiled compiled =
        Compiled.of(
            IntStream.range(0, CASES.size())
                .mapToObj(
                    i ->
                        TerminalCheck.source(
                            TerminalCheck.onSets(),
                            ProgramText.of(Inputs.PARAMETERS, "", CASES.get(i).mask()),
                            i))
                .collect(Collectors.joining()));
    Seeds.forEach(
        Seeds.costly(20),
        random -> {
          long length = Seeds.pick(random, LENGTHS);
          Inputs inputs =
              new Inputs(
                  length,
                  Numbers.random(0, random),
                  ContainerMix::model,
                  ContainerMix::plane,
                  random);
          long[] rows = inputs.tellingRows().toArray();
          for (int i = 0; i < CASES.size(); i++) {
            BiPredicate<Inputs, Long> oracle = CASES.get(i).oracle();
            Model expected = Model.sample(length, LongStream.of(rows), r -> oracle.test(inputs, r));
            new Trial(compiled, i, inputs, expected, random).check(TerminalCheck.onSets());
          }
        });
  }

  @Test
  void ranksFacetsAndWideJunctionsOfRepeatedPlanes() {
    Seeds.forEach(
        60,
        random -> {
          long length = Seeds.pick(random, LENGTHS);
          Model a = ContainerMix.model(length, random);
          Model b = ContainerMix.model(length, random);
          Plane[] planes = {ContainerMix.plane(a, random), ContainerMix.plane(b, random)};
          long[] range = Samples.range(length, random);
          long rank = planes[0].rank(range[0]);
          assertEquals(a.count(0, range[0]), rank);
          if (rank < a.count()) {
            long row = planes[0].select(rank);
            assertEquals(List.of(rank, true), List.of(a.count(0, row), a.contains(row)));
          }
          assertEquals(a, Model.read(BoolLane.packed(planes[0]).toPlane()));

          Model both = combine(a, b, row -> a.contains(row) && b.contains(row));
          Model either = combine(a, b, row -> a.contains(row) || b.contains(row));
          Plane[] many = IntStream.range(0, 40).mapToObj(i -> planes[i % 2]).toArray(Plane[]::new);
          assertEquals(both, Model.read(allOf(many).keep()));
          assertEquals(either, Model.read(anyOf(many).keep()));
          assertEquals(either.count(), anyOf(many).count());

          long[] counts = new long[2];
          range(range[0], range[1]).and(planes[0]).countEach(planes, counts);
          assertArrayEquals(
              new long[] {a.count(range[0], range[1]), both.count(range[0], range[1])}, counts);
          anyOf(planes).countEach(planes, counts);
          assertArrayEquals(new long[] {a.count(), b.count()}, counts);
        });
  }

  private static Model combine(Model a, Model b, LongPredicate member) {
    return Model.sample(
        a.length(),
        List.of(a, b).stream().flatMap(m -> m.edges().stream()).mapToLong(x -> x).sorted(),
        member);
  }
}
