package dev.maskfuse.runtime.internal.totals;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.testing.Seeds;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinishedTableTest {
  private static Table distinct(int... values) {
    return Passes.totals(
        IntLane.wrap(new int[] {0, 0, 1, 1}),
        Passes.of(Statistic.COUNT_DISTINCT, IntLane.wrap(values)));
  }

  @Test
  void theEntriesAreTheGroupsAndTheirDistinctValues() {
    assertEquals(2 + 3, distinct(5, 6, 5, 5).entries());
  }

  @Test
  void tablesAreEqualJustIfTheirCellsAre() {
    assertEquals(distinct(5, 6, 5, 5), distinct(1, 2, 3, 3));
    assertEquals(distinct(5, 6, 5, 5).hashCode(), distinct(1, 2, 3, 3).hashCode());
    assertNotEquals(distinct(5, 6, 5, 5), distinct(5, 6, 5, 6));
    assertNotEquals(distinct(5, 6, 5, 5).hashCode(), distinct(5, 6, 5, 6).hashCode());
  }

  @Test
  void aTableHoldsFiveHundredMillionGroups() {
    assertEquals(500_000_000, Table.checkSize(500_000_000));
    assertRefused(
        IllegalStateException.class, "500000000 groups", () -> Table.checkSize(500_000_001));
  }

  private static void assertMean(long... values) {
    BigDecimal sum =
        LongStream.of(values)
            .mapToObj(BigDecimal::valueOf)
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    assertEquals(
        sum.divide(BigDecimal.valueOf(values.length), new MathContext(100)).doubleValue(),
        Passes.totals(
                IntLane.wrap(new int[values.length]),
                Passes.of(Statistic.MEAN, LongLane.wrap(values)))
            .value(0, 0));
  }

  @Test
  void aMeanOfIntegersIsRoundedOnce() {
    long tie = (1L << 53) + 1;
    assertMean(tie);
    assertMean(tie, tie, tie);
    assertMean(-tie, -tie, -tie);
    Seeds.forEach(
        50,
        random -> assertMean(random.longs(3).map(value -> value >> random.nextInt(12)).toArray()));
  }

  @ParameterizedTest
  @CsvSource({"1000, 999", "1001, ... and 1 more groups"})
  void theTextShowsAThousandGroups(int groups, String lastLine) {
    List<String> lines =
        Passes.totals(IntLane.wrap(IntStream.range(0, groups).toArray()))
            .toString()
            .lines()
            .toList();
    assertEquals(lastLine, lines.get(lines.size() - 1).strip());
  }
}
