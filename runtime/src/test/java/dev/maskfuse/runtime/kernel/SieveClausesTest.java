package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.StringLane;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rows of clauses that list values or compare strings. */
class SieveClausesTest {
  private static final DoubleLane HALVES = DoubleLane.wrap(new double[] {0.5, 1.5, 2.5, 3.5});

  private static List<Long> rows(Sieve sieve, Function<Sieve, Clause> clause) {
    sieve.select(clause.apply(sieve));
    return LongStream.generate(sieve.cursor(4)::next).takeWhile(row -> row >= 0).boxed().toList();
  }

  @Test
  void doublesAreListedOneByOneOrAllAtOnce() {
    assertEquals(
        List.of(1L, 3L), rows(Sieve.create(), sieve -> sieve.real(3.5).real(1.5).oneOf(HALVES)));
    assertEquals(
        List.of(0L, 2L),
        rows(Sieve.create(), sieve -> sieve.in(HALVES, new double[] {2.5, 9, 0.5})));
  }

  @Test
  void noneAndClosingDropTheValuesThatAreListed() {
    assertEquals(
        List.of(1L),
        rows(Sieve.create(), sieve -> sieve.real(3.5).none().or(sieve.real(1.5).oneOf(HALVES))));
    Sieve closed = Sieve.create().real(3.5);
    closed.close();
    assertEquals(List.of(1L), rows(closed, sieve -> sieve.real(1.5).oneOf(HALVES)));
  }

  @Test
  void theNextCallGetsTheSameSieve() {
    Sieve first = Sieve.borrow();
    first.close();
    try (Sieve second = Sieve.borrow()) {
      assertSame(first, second);
    }
  }

  @ParameterizedTest
  @CsvSource({"EQ, 2, 3", "LT, 0, 2", "LE, 0, 3", "GT, 3, 4", "GE, 2, 4"})
  void aComparisonWithAStringSelectsARangeOfSortedOnes(Comparison comparison, long lo, long hi) {
    StringLane lane = StringLane.of(new String[] {"", "a", "b", "c"});
    assertEquals(
        LongStream.range(lo, hi).boxed().toList(),
        rows(Sieve.create(), sieve -> sieve.compare(lane, comparison, "b")));
  }
}
