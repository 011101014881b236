package dev.maskfuse.runtime.address;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The producer and the consumer of runs. */
class ScanPlanningTest {
  @Test
  void aZoneSearchReturnsExactlyTheZonesThatCouldMatch() {
    Seeds.forEach(
        200,
        random -> {
          long[] values = random.longs(random.nextInt(300), -20, 20).toArray();
          Model valid = Samples.model(values.length, random);
          int size = random.nextInt(1, 9);
          ZoneMap zones =
              ZoneMap.builder().addFragment(4, values, Form.any(valid, random), size).build();
          long min = random.nextInt(-22, 22);
          long max = min + random.nextInt(-1, 4);
          RowAddressMap between = zones.between(min, max);
          RowAddressMap nulls = zones.isNull();
          RowAddressMask mayBeBetween = zones.mayBeBetween(min, max);
          RowAddressMask mayBeNull = zones.mayBeNull();
          assertEquals(zones.between(min, min), zones.equalTo(min));
          assertEquals(zones.mayBeBetween(min, min), zones.mayEqual(min));
          for (long uncovered : List.of(RowAddress.of(4, values.length), RowAddress.of(3, 0))) {
            assertTrue(mayBeBetween.contains(uncovered) && mayBeNull.contains(uncovered));
          }
          for (int row = 0; row < values.length; row++) {
            int start = row / size * size;
            int end = Math.min(values.length, start + size);
            long[] zone =
                IntStream.range(start, end)
                    .filter(valid::contains)
                    .mapToLong(i -> values[i])
                    .toArray();
            boolean overlaps =
                LongStream.of(zone).anyMatch(v -> v >= min)
                    && LongStream.of(zone).anyMatch(v -> v <= max);
            assertEquals(overlaps && min <= max, between.contains(RowAddress.of(4, row)));
            assertEquals(zone.length < end - start, nulls.contains(RowAddress.of(4, row)));
            assertEquals(overlaps && min <= max, mayBeBetween.contains(RowAddress.of(4, row)));
            assertEquals(zone.length < end - start, mayBeNull.contains(RowAddress.of(4, row)));
          }
        });
  }

  @Test
  void aFragmentWithoutZonesIsAllCandidates() {
    ZoneMap zones =
        ZoneMap.builder().addZone(0, 0, 10, 0, 5, 0).addZone(0, 10, 20, 6, 9, 0).build();
    RowIdSequence ids =
        RowIdSequence.builder().range(0, 20).range(1L << 32, (1L << 32) + 20).build();
    assertEquals(List.of(new Run(0, 10), new Run(20, 40)), ids.offsetRuns(zones.mayEqual(3)));
  }

  @Test
  void aRowThatOneOfItsZonesAdmitsIsACandidate() {
    ZoneMap zones = ZoneMap.builder().addZone(0, 0, 10, 0, 5, 0).addZone(0, 5, 20, 6, 9, 0).build();
    RowIdSequence ids = RowIdSequence.builder().range(0, 20).build();
    assertEquals(List.of(new Run(0, 10)), ids.offsetRuns(zones.mayEqual(3)));
  }

  @Test
  void offsetRunsAreThePositionsOfSelectedIds() {
    Seeds.forEach(
        200,
        random -> {
          RowIdSequence.Builder builder = RowIdSequence.builder();
          List<Long> ids = new ArrayList<>();
          for (int i = random.nextInt(6); i > 0; i--) {
            appendSegment(builder, random).forEach(ids::add);
          }
          RowAddressMap list = RandomMap.of(random).map();
          RowAddressMask mask =
              random.nextBoolean() ? RowAddressMask.allow(list) : RowAddressMask.block(list);
          List<Run> expected = new ArrayList<>();
          Model.ofRows(ids.size(), position -> mask.contains(ids.get((int) position)))
              .forEachRun((start, end) -> expected.add(new Run(start, end)));
          assertEquals(ids.size(), builder.build().length());
          assertEquals(expected, builder.build().offsetRuns(mask));
        });
  }

  /** Some segments cross from one fragment into the next. */
  private static LongStream appendSegment(RowIdSequence.Builder builder, Random random) {
    long near =
        Seeds.pick(random, List.of(70L, 65_536L, 1L << 32, 2L << 32, Long.MIN_VALUE, -2L << 32));
    long start = near - random.nextInt(70);
    int size = random.nextInt(140);
    Model present = Samples.model(size, random);
    long[] ids = LongStream.range(0, size).filter(present::contains).map(i -> start + i).toArray();
    switch (random.nextInt(5)) {
      case 0 -> {
        builder.range(start, start + size);
        return LongStream.range(0, size).map(i -> start + i);
      }
      case 1 ->
          builder.rangeWithHoles(
              start,
              start + size,
              LongStream.range(0, size)
                  .filter(i -> !present.contains(i))
                  .map(i -> start + i)
                  .toArray());
      case 2 -> builder.rangeWithBitmap(start, Form.any(present, random));
      case 3 -> builder.sortedArray(ids);
      default -> {
        Arrays.setAll(ids, i -> start + random.nextInt(140));
        builder.array(ids);
      }
    }
    return LongStream.of(ids);
  }

  @Test
  void aRangeCostsRunsEvenAtTheEndOfAnOddFragment() {
    RowAddressMap map = new RowAddressMap();
    map.insertRun(1, 5, 1L << 32);
    RowIdSequence ids = RowIdSequence.builder().range(1L << 32, 2L << 32).build();
    assertEquals(List.of(new Run(5, 1L << 32)), ids.offsetRuns(RowAddressMask.allow(map)));
    assertEquals(List.of(new Run(0, 1L << 32)), ids.offsetRuns(RowAddressMask.all()));
  }

  @Test
  void refusesImpossibleZonesAndSegments() {
    List<Runnable> calls =
        List.of(
            () -> ZoneMap.builder().addZone(0, 0, 5, 2, 1, 0),
            () -> ZoneMap.builder().addZone(0, 0, 5, 1, 2, 6),
            () -> ZoneMap.builder().addFragment(0, new long[3], Plane.full(4), 2),
            () -> RowIdSequence.builder().sortedArray(2, 2),
            () -> RowIdSequence.builder().rangeWithHoles(0, 5, 5),
            () -> RowIdSequence.builder().array(-1),
            () -> RowIdSequence.builder().range(0, Long.MIN_VALUE),
            () -> RowIdSequence.builder().range(0, 1L << 32).range(0, 1));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
  }

  @Test
  void theRangesOfASequenceAreChecked() {
    RowIdSequence.Builder builder = RowIdSequence.builder();
    assertRefused("break start <= end", () -> builder.range(5, 4));
    assertRefused("break start <= end", () -> builder.rangeWithBitmap(-9, Plane.full(3)));
  }

  @Test
  void theExtremesOfAZoneOfNullsAreIgnored() {
    ZoneMap zones =
        ZoneMap.builder().addZone(0, 10, 20, 0, 9, 10).addZone(0, 20, 30, 9, 0, 10).build();
    assertTrue(zones.equalTo(5).isEmpty());
    assertEquals(OptionalLong.of(20), zones.isNull().count());
    assertRefused("A zone of 10 rows", () -> ZoneMap.builder().addZone(0, 10, 20, 0, 9, 11));
  }
}
