package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Planes are equal only if every row is, whatever their storages. */
class TreeEqualityTest {
  @Test
  void oneRowAnywhereTellsPlanesApart() {
    long length = 300_037;
    Model model = Model.of(length, 70, 20_000, 290_000, 299_990);
    List<Form> forms = List.of(Form.BUILT, Form.WRAPPED, Form.WRAPPED_ROARING);
    for (long row : new long[] {0, 70, 4_095, 10_000, 100_000, 262_144, 299_991, length - 1}) {
      Model other =
          Model.combine(
              List.of(model, Model.of(length, row, row + 1)),
              at -> model.contains(at) != (at == row));
      for (Form left : forms) {
        for (Form right : forms) {
          assertNotEquals(left.make(model), right.make(other));
          assertNotEquals(left.make(other), right.make(model));
          assertEquals(left.make(other), right.make(other));
        }
      }
    }
  }

  @Test
  void wholeBlocksTellPlanesApart() {
    for (long size : new long[] {1L << 12, 1L << 18, 1L << 24, 1L << 30}) {
      Plane empty = Plane.empty(Plane.MAX_LENGTH);
      Plane block = empty.withRun(size, 2 * size);
      assertNotEquals(empty, block);
      assertNotEquals(block, empty);
      assertNotEquals(block, block.without(2 * size - 1));
    }
  }
}
