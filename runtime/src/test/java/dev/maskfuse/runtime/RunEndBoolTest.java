package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunEndBoolTest {
  private static Plane stripes(int width) {
    return Form.BUILT.make(Model.ofRows(720, row -> row / width % 2 == 0));
  }

  @Test
  void slicesKeepValidityByRowAndNotByRun() {
    RunEndBool lane =
        RunEndBool.of(new long[] {7, 10}, false)
            .withValidity(Form.BUILT.make(Model.of(10, 0, 8, 9, 10)));
    assertEquals(0, lane.slice(10, 10).length());
    assertArrayEquals(new boolean[] {false, true, false}, lane.slice(6, 9).toBooleans());
    assertTrue(lane.slice(6, 9).isNull(2));
    assertThrows(IndexOutOfBoundsException.class, () -> lane.slice(6, 11));
    assertEquals(2, lane.withValidity(Form.BUILT.make(Model.of(10, 1, 10))).nullCount());
    assertThrows(IllegalArgumentException.class, () -> lane.filter(Plane.full(9)));
  }

  @ParameterizedTest
  @CsvSource({"0, 5", "5, 5", "5, 4", "-1, 5", "5, 4294967297"})
  void refusesBadEnds(long first, long second) {
    assertThrows(
        IllegalArgumentException.class, () -> RunEndBool.of(new long[] {first, second}, true));
  }

  @ParameterizedTest
  @CsvSource({"256, 1", "257, 2", "65536, 2", "65537, 4", "4294967296, 4"})
  void endsTakeTheNarrowestWidth(long last, int bytes) {
    RunEndBool two = RunEndBool.of(new long[] {1, last}, false);
    assertEquals(last - 1, two.trueCount());
    assertTrue(two.get(last - 1));
    assertEquals(bytes, two.sizeInBytes() - RunEndBool.of(new long[] {last}, false).sizeInBytes());
  }

  @Test
  void compressChoosesByAverageRun() {
    assertEquals(BoolLane.Encoding.CONSTANT, BoolLane.compress(stripes(720)).encoding());
    assertEquals(BoolLane.Encoding.CONSTANT, BoolLane.compress(Plane.empty(0)).encoding());
    assertEquals(BoolLane.Encoding.RUN_END, BoolLane.compress(stripes(9)).encoding());
    assertEquals(BoolLane.Encoding.PACKED, BoolLane.compress(stripes(8)).encoding());
  }

  @Test
  void aDenseFilterMergesRunsAndASparseOneSearches() {
    RunEndBool lane = RunEndBool.encode(stripes(2));
    assertEquals(1, ((RunEndBool) lane.filter(stripes(2))).runCount());
    assertEquals(
        BoolLane.Encoding.PACKED, lane.filter(Plane.builder(720).add(3).build()).encoding());
  }

  @Test
  void noKernelDecodes() {
    long length = Plane.MAX_LENGTH;
    RunEndBool lane =
        RunEndBool.of(new long[] {7, length / 2, length}, true)
            .withValidity(Plane.builder(length).addRun(3, length - 3).build());
    Runnable kernels =
        () -> {
          BoolLane result =
              lane.slice(1, length)
                  .xor(lane.invert().slice(0, length - 1))
                  .or(lane.slice(1, length));
          assertFalse(result.filter(Plane.full(length - 1)).isSorted());
          assertEquals(Optional.of(new MinMax(true, true)), lane.take(new long[] {5}).minMax());
        };
    assertTrue(Allocations.bytes(kernels) < 100_000);
  }

  @Test
  void aResultsNullsDoNotFollowWrappedValidity() {
    long[] valid = {0b01};
    BoolLane lane = BoolLane.constant(true, 2).withValidity(Plane.wrap(valid, 2));
    BoolLane result = lane.xor(BoolLane.constant(false, 2));
    valid[0] = 0b11;
    assertEquals(0, lane.nullCount());
    assertEquals(1, result.nullCount());
  }
}
