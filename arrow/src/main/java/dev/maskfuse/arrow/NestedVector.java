package dev.maskfuse.arrow;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.adapter.BorrowedPlanes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.NonNullableStructVector;
import org.apache.arrow.vector.complex.StructVector;

/**
 * Where a path leads.
 *
 * @param ancestors the structs that the path goes through, outermost first
 * @param leaf the vector at its end
 * @param rows the rows of the batch or struct that it starts at
 */
record NestedVector(List<NonNullableStructVector> ancestors, FieldVector leaf, int rows) {
  static NestedVector find(VectorSchemaRoot batch, List<String> path) {
    FieldVector column = named(batch.getFieldVectors(), "the batch", path, 0);
    return descend(new ArrayList<>(), column, path, batch.getRowCount());
  }

  static NestedVector find(NonNullableStructVector struct, List<String> path) {
    return descend(
        new ArrayList<>(List.of(struct)), child(struct, path, 0), path, struct.getValueCount());
  }

  private static NestedVector descend(
      List<NonNullableStructVector> ancestors, FieldVector first, List<String> path, int rows) {
    FieldVector vector = first;
    for (int depth = 1; depth < path.size(); depth++) {
      if (!(vector instanceof NonNullableStructVector struct)) {
        throw new IllegalArgumentException(
            "The path %s goes through %s, but only a struct's fields have one value for each row"
                .formatted(quote(path), Types.describe(vector)));
      }
      ancestors.add(struct);
      vector = child(struct, path, depth);
    }
    return new NestedVector(List.copyOf(ancestors), vector, rows);
  }

  private static FieldVector child(NonNullableStructVector struct, List<String> path, int depth) {
    return named(struct.getChildrenFromFields(), "struct '" + struct.getName() + "'", path, depth);
  }

  /** Arrow's own look-ups take the first of two fields with one name. */
  private static FieldVector named(
      List<FieldVector> fields, String owner, List<String> path, int depth) {
    String name = path.get(depth);
    List<FieldVector> found = fields.stream().filter(f -> name.equals(f.getName())).toList();
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "The path %s is ambiguous: %s has %s fields named '%s'"
              .formatted(quote(path), owner, found.size(), name));
    }
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "The path %s leads nowhere: %s has no field named '%s', only %s.%s"
              .formatted(
                  quote(path),
                  owner,
                  name,
                  quote(fields.stream().map(ValueVector::getName).toList()),
                  name.contains(".") ? " Give each level's name as an argument of its own." : ""));
    }
    return found.get(0);
  }

  private static List<String> quote(List<String> names) {
    return names.stream().map(name -> "'" + name + "'").toList();
  }

  /** Checks that every level has the rows. Arrow lets a struct's child have more than it does. */
  void checkLengths() {
    List<ValueVector> levels = levels();
    for (int depth = 0; depth < levels.size(); depth++) {
      int count = levels.get(depth).getValueCount();
      if (depth == 0 ? count != rows : count < rows) {
        throw new IllegalArgumentException(
            ("Column %s has %s rows, but what holds it has %s. Call the batch's setRowCount, or"
                    + " the struct's setValueCount, once the rows are written.")
                .formatted(Types.describe(levels.get(depth)), count, rows));
      }
    }
  }

  /** Borrows the rows that are null at no level. */
  Plane validity() {
    return validity(0, rows);
  }

  /** Borrows those of {@code [start, end)}. */
  Plane validity(long start, long end) {
    return validIn(levels(), start, end);
  }

  /** Borrows the rows that are null in no ancestor. */
  Plane ancestorValidity() {
    return validIn(ancestors, 0, rows);
  }

  private Plane validIn(List<? extends ValueVector> levels, long start, long end) {
    Objects.checkFromToIndex(start, end, rows);
    List<Plane> planes =
        levels.stream()
            .filter(NestedVector::canBeNull)
            .map(level -> Buffers.validity(level, start, end))
            .toList();
    return planes.isEmpty() ? Plane.full(end - start) : BorrowedPlanes.intersection(planes);
  }

  /** The class decides, as in Arrow's getters, and not whether the field is declared nullable. */
  private static boolean canBeNull(ValueVector vector) {
    return vector instanceof StructVector || !(vector instanceof NonNullableStructVector);
  }

  private List<ValueVector> levels() {
    List<ValueVector> levels = new ArrayList<>(ancestors);
    levels.add(leaf);
    return levels;
  }
}
