package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.internal.values.ZoneWriter;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A lane of numbers: the keys of all its rows, and which of those are not null. */
public abstract sealed class Column permits IntColumn, LongColumn, DoubleColumn {
  /** Some rows of a lane of numbers or strings, which are to be copied. */
  public record Part(Lane lane, Plane kept) {
    /** Checks the two. */
    public static Part of(Lane lane, Plane kept) {
      Checks.sameLength(
          lane.length(), "the lane", Objects.requireNonNull(kept, "kept").length(), "kept");
      return new Part(lane, kept);
    }

    /** Returns all the rows of each of some lanes. */
    public static List<Part> all(List<? extends Lane> lanes) {
      return Objects.requireNonNull(lanes, "lanes").stream()
          .map(
              lane ->
                  new Part(
                      lane, Plane.full(Objects.requireNonNull(lane, "A lane is null").length())))
          .toList();
    }

    /** Returns which of those are not null, numbered from 0. */
    Plane validRows() {
      return Column.of(lane).validRows().filter(kept);
    }
  }

  public final Values values;

  /** The rows that are not null. Any number of calls may share it. */
  public final Operand valid;

  /** Whether nulls were laid over the values, which may then keep what those rows had. */
  final boolean hides;

  Column(Values values, Operand valid, boolean hides) {
    assert values.length == valid.length();
    this.values = values;
    this.valid = valid;
    this.hides = hides;
  }

  /** Returns the column of a lane of numbers, or of a lane of strings' codes. */
  public static Column of(Lane lane) {
    return lane instanceof Column column ? column : ((StringColumn) lane).codes;
  }

  /** Returns a resident copy of some parts, end to end. */
  public static <C> C join(List<Part> parts, BiFunction<Values, Operand, C> column) {
    Operand valid = joinValidity(parts);
    ZoneWriter.Source keys =
        writer ->
            parts.forEach(
                part ->
                    writer.append(
                        of(part.lane).values, of(part.lane).valid, Operand.of(part.kept, "kept")));
    return column.apply(ZoneWriter.collect(valid, keys), valid);
  }

  /** Checks that one lane can hold some parts, and returns a copy of their validity, end to end. */
  static Operand joinValidity(List<Part> parts) {
    long length = parts.stream().mapToLong(part -> part.kept.count()).sum();
    if (length > LongList.MAX_SIZE) {
      throw new IllegalArgumentException(
          "The lanes have %s rows, and one can have %s".formatted(length, LongList.MAX_SIZE));
    }
    return validity(Copies.onHeap(Plane.concat(parts.stream().map(Part::validRows).toList())));
  }

  static Operand allValid(Values values) {
    return new UniformOperand(true, values.length);
  }

  /** See {@link Lane#length}. */
  public final long length() {
    return values.length;
  }

  /** See {@link Lane#isNull}. */
  public final boolean isNull(long row) {
    return !valid.any(Objects.checkIndex(row, length()), row + 1);
  }

  /** See {@link ValueLane#sizeInBytes}. */
  public final long sizeInBytes() {
    return 24 + values.sizeInBytes() + (valid instanceof Plane plane ? plane.sizeInBytes() : 32);
  }

  /** Returns a row's key, or that of zero for a null. */
  final long key(long row) {
    return isNull(row) ? 0 : values.key(row);
  }

  final Operand restrict(Plane rows) {
    Checks.sameLength(length(), "the lane", rows.length(), "valid");
    return Operand.of(
        valid instanceof Plane earlier
            ? BoolLane.packed(earlier).and(BoolLane.packed(rows)).toPlane()
            : rows,
        "valid");
  }

  /** Returns the rows that are not null, as a plane that may borrow. */
  public final Plane validRows() {
    return valid instanceof Plane plane ? plane : Plane.full(length());
  }

  /** Returns whether its values are in zones that keep nothing of the null rows. */
  final boolean isCompact() {
    return values.bounds != null && !hides;
  }

  /**
   * Returns a lane of the same rows that borrows nothing, and shares values that are fit for that.
   */
  final <C> C resident(BiFunction<Values, Operand, C> column) {
    Operand own = validity(Copies.onHeap(validRows()));
    return column.apply(
        isCompact() && !values.mapped ? values : ZoneWriter.collect(valid, this::appendTo), own);
  }

  private void appendTo(ZoneWriter writer) {
    writer.append(values, valid, allValid(values));
  }

  /** Passes on its zones as a resident copy would have them, without holding more than one. */
  public final void forEachZone(Consumer<Zone> action) {
    if (!isCompact()) {
      ZoneWriter.stream(valid, this::appendTo, action);
      return;
    }
    for (long start = 0; start < values.length; start += Zone.ROWS) {
      action.accept(values.zone(start));
    }
  }

  /** Returns the operand for the rows that are not null. */
  public static Operand validity(Plane valid) {
    return valid.count() < valid.length()
        ? Operand.of(valid, "valid")
        : new UniformOperand(true, valid.length());
  }

  @Override
  public final String toString() {
    String type = this instanceof IntLane ? "Int" : this instanceof LongLane ? "Long" : "Double";
    return "%sLane[%s rows]".formatted(type, length());
  }
}
