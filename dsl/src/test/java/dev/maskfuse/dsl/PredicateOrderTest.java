package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.matches;
import static dev.maskfuse.dsl.Masks.ne;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The order of predicates is the sieve's own, and changes no answer and no exception. */
class PredicateOrderTest {
  private static final int LENGTH = 300_000;
  private static final IntLane ROW_NUMBERS = IntLane.wrap(IntStream.range(0, LENGTH).toArray());

  /** Each row has an entry of its own, so that the calls of a predicate count its rows. */
  private static final StringLane NUMERALS =
      StringLane.wrap(ROW_NUMBERS, IntStream.range(0, LENGTH).mapToObj(String::valueOf).toList());

  private static Predicate<String> counting(List<String> asked, Predicate<String> predicate) {
    return entry -> asked.add(entry) && predicate.test(entry);
  }

  private static Stream<Mask> inBothOrders(BinaryOperator<Mask> operator, Mask first, Mask second) {
    return Stream.of(operator.apply(first, second), operator.apply(second, first));
  }

  @Test
  void aPredicateRunsOnceForEachEntryThatItNeeds() {
    StringLane letters =
        StringLane.of(
            IntStream.range(0, LENGTH)
                .mapToObj(row -> row < 100 ? "c" : row % 2 == 0 ? "a" : "b")
                .toArray(String[]::new));
    List<String> asked = new ArrayList<>();
    assertEquals(
        LENGTH / 2 - 50,
        range(100, LENGTH).and(matches(letters, counting(asked, "a"::equals))).count());
    assertEquals(List.of("a", "b"), asked);
  }

  @Test
  void theCheapPredicateGoesFirst() {
    List<String> asked = new ArrayList<>();
    inBothOrders(
            Mask::and,
            matches(NUMERALS, counting(asked, entry -> true)),
            matches(ROW_NUMBERS, 0, 1_023))
        .forEach(mask -> assertEquals(293, mask.count()));
    assertEquals(2 * 293, asked.size());
  }

  @Test
  void theSelectivePredicateGoesFirstOnceABlockHasShownIt() {
    List<String> asked = new ArrayList<>();
    inBothOrders(
            Mask::and,
            matches(NUMERALS, counting(asked, entry -> true)),
            matches(NUMERALS, entry -> entry.endsWith("000")))
        .forEach(
            mask -> {
              asked.clear();
              assertEquals(299, mask.count());
              assertTrue(asked.size() < LENGTH / 4, asked.size() + " calls");
            });
  }

  @Test
  void aBadCodeIsAnErrorJustWhereTheAnswerDependsOnIt() {
    Modes.forEach(
        40,
        random -> {
          int length = Seeds.pick(random, List.of(100, 9_000, 70_000));
          int bad = random.nextInt(length);
          int[] codes = random.ints(length, 0, 2).toArray();
          codes[bad] = random.nextBoolean() ? 2 : -1;
          int[] others = random.ints(length, 0, 100).toArray();
          int limit = Seeds.pick(random, List.of(1, 50, 99));
          StringLane strings =
              StringLane.wrap(
                  (IntLane) Columns.inAnyForm(IntLane.wrap(codes), List.of(), random),
                  List.of("a", "b"));
          Mask text =
              random.nextBoolean()
                  ? eq(strings, "a")
                  : random.nextBoolean() ? ne(strings, "b") : matches(strings, "a"::equals);
          Mask below =
              lt((IntLane) Columns.inAnyForm(IntLane.wrap(others), List.of(), random), limit);
          boolean both = random.nextBoolean();
          long count =
              IntStream.range(0, length)
                  .filter(
                      row ->
                          both
                              ? codes[row] == 0 && others[row] < limit
                              : codes[row] == 0 || others[row] < limit)
                  .count();
          for (Mask mask : inBothOrders(both ? Mask::and : Mask::or, text, below).toList()) {
            if (both == (others[bad] < limit)) {
              assertRefused(
                  IndexOutOfBoundsException.class, "Row " + bad + " has the code", mask::count);
            } else {
              assertEquals(count, mask.count());
            }
          }
        });
  }

  @Test
  void soIsWhatAPredicateThrows() {
    RuntimeException thrown = new IllegalStateException();
    Mask picky =
        matches(
            NUMERALS,
            entry -> {
              if (entry.endsWith("7")) {
                throw thrown;
              }
              return true;
            });
    Mask even = matches(NUMERALS, entry -> Integer.parseInt(entry) % 2 == 0);
    inBothOrders(Mask::and, picky, even)
        .forEach(mask -> assertEquals(10_000, mask.and(range(0, 20_000)).count()));
    inBothOrders(Mask::or, picky, even)
        .forEach(
            mask ->
                assertSame(
                    thrown,
                    assertThrows(IllegalStateException.class, mask.and(range(0, 100))::count)));
  }
}
