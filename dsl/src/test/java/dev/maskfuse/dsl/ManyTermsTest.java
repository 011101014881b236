package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unions of many short intersections, which are one operand. */
class ManyTermsTest {
  private record Part(Mask mask, LongPredicate member) {
    Part negated() {
      return new Part(Masks.not(mask), member.negate());
    }
  }

  private static Part leaf(long length, int rarity, List<Model> models, Random random) {
    if (random.nextInt(rarity) == 0) {
      long[] ends = Samples.range(length, random);
      models.add(Model.ofRange(length, ends));
      return new Part(Masks.range(ends[0], ends[1]), row -> ends[0] <= row && row < ends[1]);
    }
    Model model =
        random.nextInt(rarity) == 0 ? Samples.model(length, random) : scattered(length, random);
    models.add(model);
    return new Part(
        where(rarity > 8 ? Form.BUILT.make(model) : Form.any(model, random)), model.membership());
  }

  /** Different planes often have rows in one tile, and sometimes in one word. */
  private static Model scattered(long length, Random random) {
    long[] edges =
        random
            .longs(60, 0, Math.min(length, 90_000) / 40)
            .map(row -> 40 * row)
            .sorted()
            .distinct()
            .flatMap(row -> LongStream.of(row, row + 2))
            .toArray();
    return Model.of(length, edges);
  }

  @Test
  void agreeWithTheOracle() {
    Modes.forEach(
        25,
        random -> {
          long length = Seeds.pick(random, List.of(4_097L, 70_000L, 300_001L, (1L << 24) + 1));
          int rarity = Seeds.pick(random, List.of(8, 300));
          List<Model> models = new ArrayList<>();
          Part union = new Part(where(Plane.empty(length)), row -> false);
          for (int i = 0; i < 18; i++) {
            Part term = leaf(length, rarity, models, random);
            for (int factors = random.nextInt(1, 4); factors > 0; factors--) {
              Part next = leaf(length, random.nextBoolean() ? 8 : rarity, models, random);
              next = random.nextInt(3) > 0 ? next.negated() : next;
              term = new Part(term.mask.and(next.mask), term.member.and(next.member));
            }
            union = new Part(union.mask.or(term.mask), union.member.or(term.member));
          }
          Part whole = random.nextBoolean() ? union : union.negated();
          Model expected = Model.combine(models, whole.member);
          long[] ends = Samples.range(length, random);
          assertEquals(expected.count(), whole.mask.count());
          assertEquals(
              expected.count(ends[0], ends[1]),
              whole.mask.and(Masks.range(ends[0], ends[1])).count());
          assertEquals(expected, Model.read(whole.mask.keep()));
          // A sparse operand has the union's words gathered, and not scattered.
          Model few = scattered(length, random);
          assertEquals(
              Model.combine(List.of(expected, few), expected.membership().and(few.membership()))
                  .count(),
              whole.mask.and(Form.BUILT.make(few)).count());
        });
  }

  @ParameterizedTest
  @CsvSource({"16, false", "17, true", "300, true"})
  void areOneOperandIfThereAreMany(int size, boolean grouped) {
    IntFunction<Plane> plane = row -> Plane.builder(1_000).add(row).add(999).build();
    Mask mask =
        IntStream.range(0, size)
            .mapToObj(i -> where(plane.apply(i)).andNot(plane.apply(500 + i)))
            .reduce(Mask::or)
            .orElseThrow();
    Modes.in(Mode.ALWAYS, () -> assertEquals(size, mask.count()));
    assertEquals(grouped, mask.explain().contains("group1"));
  }
}
