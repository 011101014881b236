package dev.maskfuse.runtime.address;

import static dev.maskfuse.testing.Allocations.assertBelow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.format.DeletionVectorFormat;
import dev.maskfuse.runtime.format.LanceFormat;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A small change copies no large map, and a small fragment takes no large buffer. */
class MapCostTest {
  private static final int CALLS = 20_000;

  /** Scattered rows, runs, and each in turn. */
  private static final List<LongFunction<RowAddressMap>> PIECES =
      List.of(MapCostTest::row, MapCostTest::run, i -> i % 2 == 0 ? run(i) : row(i));

  private static long place(long i) {
    return i * 7_919 % CALLS * 1_000;
  }

  private static RowAddressMap row(long i) {
    return RowAddressMap.of(place(i));
  }

  private static RowAddressMap run(long i) {
    RowAddressMap run = new RowAddressMap();
    run.insertRun(0, place(i), place(i) + 100);
    return run;
  }

  @Test
  void insertAllCostsWhatItAdds() {
    for (LongFunction<RowAddressMap> piece : PIECES) {
      List<RowAddressMap> pieces = LongStream.range(0, CALLS).mapToObj(piece).toList();
      RowAddressMap expected = RowAddressMap.orAll(pieces);
      RowAddressMap[] all = new RowAddressMap[1];
      assertBelow(
          2_000L * CALLS,
          () -> {
            all[0] = new RowAddressMap();
            pieces.forEach(all[0]::insertAll);
          });
      assertEquals(expected, all[0]);
    }
  }

  @Test
  void checkingEachPieceAgainstTheRestCostsThePiece() {
    for (LongFunction<RowAddressMap> piece : PIECES) {
      List<RowAddressMap> pieces = LongStream.range(0, CALLS / 2).mapToObj(piece).toList();
      assertBelow(
          2_500L * CALLS,
          () -> {
            RowAddressMap seen = new RowAddressMap();
            for (RowAddressMap next : pieces) {
              assertEquals(new RowAddressMap(), seen.and(next));
              seen.insertAll(next.andNot(seen));
            }
          });
    }
  }

  @Test
  void aRowLeavesAHugeRunWithoutInflatingIt() {
    assertBelow(
        100_000,
        () -> {
          RowAddressMap map = new RowAddressMap();
          map.insertRange(0, 20L << 32);
          LongStream.range(0, 20).forEach(fragment -> map.remove(RowAddress.of(fragment, 7)));
          assertEquals((20L << 32) - 20, map.count().orElseThrow());
        });
  }

  @Test
  void aRowAndAHugeRunMeetInEitherOrderWithoutInflatingIt() {
    assertBelow(
        100_000,
        () -> {
          RowAddressMap map = RowAddressMap.of(RowAddress.of(0, 1L << 31));
          map.insertRun(0, 0, 1L << 30);
          map.insertRun(1, 0, 1L << 30);
          map.insert(RowAddress.of(1, 1L << 31));
          assertEquals(map.selection(0), map.selection(1));
        });
  }

  @Test
  void aFragmentOfUsualSizeStillBecomesPartial() {
    RowAddressMap map = new RowAddressMap();
    map.insertRun(0, 0, 1 << 24);
    map.remove(7);
    assertInstanceOf(RowSelection.Partial.class, map.selection(0).orElseThrow());
    map.insertRun(0, 1 << 25, 1 << 26);
    assertInstanceOf(RowSelection.Partial.class, map.selection(0).orElseThrow());
  }

  @Test
  void theFirstRunsOfManyAreReadWithoutACopy() {
    RowAddressMap map = new RowAddressMap();
    LongStream.range(0, CALLS).forEach(i -> map.insertRun(0, place(i), place(i) + 100));
    assertBelow(20_000, () -> assertEquals(new FragmentRun(0, 0, 100), map.runs().next()));
  }

  @Test
  void smallFragmentsAreWrittenWithSmallBuffers() {
    RowAddressMap rows = new RowAddressMap();
    RowAddressMap runs = new RowAddressMap();
    for (long fragment = 0; fragment < 5_000; fragment++) {
      rows.insert(RowAddress.of(fragment, fragment));
      runs.insertRun(fragment, 9, 60_000);
    }
    for (RowAddressMap map : List.of(rows, runs)) {
      assertBelow(3_000_000, () -> LanceFormat.write(map));
      assertBelow(3_000_000, () -> DeletionVectorFormat.write(map));
      assertBelow(7_000_000, () -> MaskfuseFormat.write(map));
    }
  }
}
