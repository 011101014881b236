package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.nio.ByteBuffer;
import java.util.List;

/** Checks that a value which was read from doubtful bytes agrees with itself. */
public final class Soundness {
  private Soundness() {}

  private static List<List<Object>> keys(Totals totals) {
    return TotalsOracle.read(totals).stream()
        .map(row -> row.subList(0, totals.keyCount()))
        .toList();
  }

  /** Returns whether an object is one of the values that can be stored. Fails if it is unsound. */
  public static boolean check(Object value) {
    if (value instanceof Plane plane) {
      Model runs = Model.read(plane);
      assertEquals(runs.edges().stream().sorted().distinct().toList(), runs.edges());
      assertEquals(runs.count(), plane.count());
      for (int k = 0; k < runs.edges().size(); k += 1 + runs.edges().size() / 50) {
        long edge = runs.edges().get(k);
        assertEquals(runs.count(0, edge), plane.rank(edge));
        if (edge < plane.length()) {
          assertEquals(k % 2 == 0, plane.contains(edge));
          assertEquals(runs.count() + k % 2, plane.with(edge).count());
        }
      }
      assertEquals(plane, MaskfuseFormat.readPlane(ByteBuffer.wrap(MaskfuseFormat.write(plane))));
    } else if (value instanceof BoolLane lane) {
      assertEquals(Model.read(lane.toPlane()).count(), lane.trueCount());
      assertEquals(lane, MaskfuseFormat.readBoolLane(ByteBuffer.wrap(MaskfuseFormat.write(lane))));
    } else if (value instanceof Lane lane) {
      Lane again = Columns.stored(lane);
      assertEquals(lane.length(), again.length());
      for (long row = 0; row < lane.length(); row += 1 + lane.length() / 500) {
        assertEquals(Columns.row(lane, row), Columns.row(again, row));
      }
    } else if (value instanceof RowAddressMap map) {
      assertEquals(
          map, MaskfuseFormat.readRowAddressMap(ByteBuffer.wrap(MaskfuseFormat.write(map))));
    } else if (value instanceof RowAddressMask mask) {
      assertEquals(
          mask, MaskfuseFormat.readRowAddressMask(ByteBuffer.wrap(MaskfuseFormat.write(mask))));
    } else if (value instanceof RowSelection rows) {
      assertEquals(
          Model.read(rows.toPlane(Plane.MAX_LENGTH)).count(), rows.count(Plane.MAX_LENGTH));
      assertEquals(
          rows, MaskfuseFormat.readRowSelection(ByteBuffer.wrap(MaskfuseFormat.write(rows))));
    } else if (value instanceof Totals totals) {
      assertEquals(
          totals, MaskfuseFormat.readTotals(ByteBuffer.wrap(MaskfuseFormat.write(totals))));
      assertEquals(keys(Totals.mergeAll(List.of(totals))), keys(totals));
      assertEquals(
          Math.min(totals.size(), 1_001), totals.toString().chars().filter(c -> c == '\n').count());
    } else {
      return false;
    }
    return true;
  }
}
