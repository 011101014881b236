package dev.maskfuse.runtime;

import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.bool.BoolColumn;
import dev.maskfuse.runtime.internal.bool.Compress;
import dev.maskfuse.runtime.internal.bool.ConstantBits;
import dev.maskfuse.runtime.internal.bool.Decode;
import dev.maskfuse.runtime.internal.bool.Extremes;
import dev.maskfuse.runtime.internal.bool.Filter;
import dev.maskfuse.runtime.internal.bool.IsConstant;
import dev.maskfuse.runtime.internal.bool.IsSorted;
import dev.maskfuse.runtime.internal.bool.Logic;
import dev.maskfuse.runtime.internal.bool.PlaneBits;
import dev.maskfuse.runtime.internal.bool.RunBits;
import dev.maskfuse.runtime.internal.bool.Take;
import dev.maskfuse.runtime.internal.bool.TrueCount;
import dev.maskfuse.runtime.internal.serial.SerialForm;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.kernel.Checks;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A column of up to 2<sup>32</sup> booleans, of which some may be null. It is immutable and safe to
 * share between threads. In a mask program a null is unknown, so neither the lane nor its
 * complement selects it.
 *
 * <pre>{@code
 * BoolLane flags = BoolLane.compress(Plane.builder(1_000).addRun(100, 400).build());
 * long unset = flags.slice(0, 500).invert().trueCount(); // 200
 * }</pre>
 *
 * <p>No method decodes a lane unless its result is the decoded form. Where no cost is given, it
 * follows the runs of a run-end lane and the mixed words of a packed one. Lanes are equal when they
 * have the same length, nulls and other values, whatever their encodings. Serializing a lane keeps
 * its encoding.
 */
public sealed class BoolLane implements Lane, Rows, Serializable permits RunEndBool {
  private static final long serialVersionUID = 1;

  /** How a lane holds its values. */
  public enum Encoding {
    /** One value for all rows. */
    CONSTANT,
    /** A bit for each row. */
    PACKED,
    /** The ends of runs: the lane is a {@link RunEndBool}. */
    RUN_END
  }

  static {
    BoolColumn.connect(lane -> lane.column, BoolLane::of);
  }

  @com.esotericsoftware.kryo.NotNull @FieldSerializer.NotNull final BoolColumn column;

  BoolLane(BoolColumn column) {
    this.column = column;
  }

  private static BoolLane of(BoolColumn column) {
    return column.values() instanceof RunBits ? new RunEndBool(column) : new BoolLane(column);
  }

  /**
   * Returns a lane of one value, in constant space.
   *
   * @throws IllegalArgumentException if the length is outside {@code [0, 2^32]}
   */
  public static BoolLane constant(boolean value, long length) {
    return of(new BoolColumn(new ConstantBits(value, RowChecks.checkLength(length)), null));
  }

  /** Returns a packed lane that is true for a plane's members. Copies a wrapped plane. */
  public static BoolLane packed(Plane values) {
    return of(new BoolColumn(new PlaneBits(Copies.resident(values)), null));
  }

  /**
   * Returns a lane that is true for a plane's members: constant if they are none or all, run-end if
   * runs average more than 8 rows, and otherwise packed. Shares nothing with wrapped memory.
   */
  public static BoolLane compress(Plane values) {
    return of(new BoolColumn(Compress.of(values), null));
  }

  /**
   * Returns a copy of some lanes, end to end and with their nulls, {@linkplain #compress
   * compressed}.
   *
   * @throws IllegalArgumentException if they have more than {@link Plane#MAX_LENGTH} rows
   */
  public static BoolLane concat(List<? extends BoolLane> lanes) {
    BoolLane values = compress(Plane.concat(lanes.stream().map(BoolLane::toPlane).toList()));
    return lanes.stream().allMatch(lane -> lane.nullCount() == 0)
        ? values
        : values.withValidity(Plane.concat(lanes.stream().map(BoolLane::validRows).toList()));
  }

  /** Returns how the values are held. */
  public final Encoding encoding() {
    if (column.values() instanceof ConstantBits) {
      return Encoding.CONSTANT;
    }
    return column.values() instanceof RunBits ? Encoding.RUN_END : Encoding.PACKED;
  }

  /** Returns the number of rows. */
  @Override
  public final long length() {
    return column.length();
  }

  /**
   * Returns a lane in which the rows outside {@code valid} are null too. If this lane has no
   * validity yet, that takes constant time and shares the plane, so a wrapped one stays borrowed.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  public BoolLane withValidity(Plane valid) {
    Checks.sameLength(length(), "the lane", valid.length(), "valid");
    return of(column.restrict(new PlaneBits(valid)));
  }

  /**
   * Returns whether a row is true, and so false for a null, in at most logarithmic time.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  public final boolean get(long row) {
    return !isNull(row) && column.values().get(row);
  }

  /**
   * Returns whether a row is null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  @Override
  public final boolean isNull(long row) {
    Objects.checkIndex(row, length());
    return column.valid() != null && !column.valid().get(row);
  }

  /** Returns the number of true rows. */
  public final long trueCount() {
    return TrueCount.of(column);
  }

  /** Returns the number of null rows. */
  public final long nullCount() {
    return column.nullCount();
  }

  /** Returns the true rows as a resident plane. */
  public final Plane toPlane() {
    return column.trueRows().toPlane();
  }

  /** Returns the rows that are not null as a resident plane. */
  public final Plane validRows() {
    return column.validRows().toPlane();
  }

  /** Returns the true rows as new words, laid out as for {@link Plane#wrap(long[], long)}. */
  public final long[] toWords() {
    return Decode.toWords(column.trueRows());
  }

  /**
   * Returns {@link #get} for every row.
   *
   * @throws IllegalStateException if there are more rows than an array can hold
   */
  public final boolean[] toBooleans() {
    return Decode.toBooleans(column.trueRows());
  }

  /**
   * Returns the rows {@code [start, end)}, in the same encoding and sharing its storage, in
   * constant time.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= length()}
   */
  @Override
  public BoolLane slice(long start, long end) {
    Checks.range(start, "start", end, "end", length());
    return of(column.map(bits -> bits.slice(start, end)));
  }

  /** Returns the lane with true and false swapped, in constant time. Nulls stay null. */
  public BoolLane invert() {
    return of(column.invert());
  }

  /**
   * Returns the rows that are members of {@code keep}, in order. A run-end lane stays run-end,
   * unless so few rows are kept that searching for each is quicker than a pass over the runs.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  @Override
  public final BoolLane filter(Plane keep) {
    Checks.sameLength(length(), "the lane", keep.length(), "keep");
    return of(column.map(bits -> Filter.of(bits, keep)));
  }

  /**
   * Returns the given rows, which may be unsorted and repeated, at the cost of a {@link #get} each.
   *
   * @throws IndexOutOfBoundsException if one is outside {@code [0, length())}
   */
  public final BoolLane take(long[] rows) {
    return of(column.map(bits -> Take.of(bits, rows)));
  }

  /**
   * Returns SQL's AND: false if either is false, and otherwise null if either is null. Here and in
   * the next two, the result is packed only if an input is.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  public final BoolLane and(BoolLane other) {
    return of(Logic.and(column, sameLength(other)));
  }

  /**
   * Returns SQL's OR: true if either is true, and otherwise null if either is null.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  public final BoolLane or(BoolLane other) {
    return invert().and(other.invert()).invert();
  }

  /**
   * Returns whether the two differ, or null if either is null.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  public final BoolLane xor(BoolLane other) {
    return of(Logic.xor(column, sameLength(other)));
  }

  private BoolColumn sameLength(BoolLane other) {
    Checks.sameLength(length(), "this lane", other.length(), "the other");
    return other.column;
  }

  /** Returns whether there are rows, and all are true, all are false or all are null. */
  public final boolean isConstant() {
    return IsConstant.of(column);
  }

  /** Returns whether the rows never descend in the order null, false, true. */
  public final boolean isSorted() {
    return IsSorted.of(column, false);
  }

  /** Returns whether the rows always ascend in the order null, false, true. */
  public final boolean isStrictlySorted() {
    return IsSorted.of(column, true);
  }

  /** Returns the least and greatest values, ignoring nulls, or nothing if there are none. */
  public final Optional<MinMax> minMax() {
    return Extremes.of(column);
  }

  /** Returns an estimate of the heap that this lane keeps alive, shared storage included. */
  public final long sizeInBytes() {
    return 40 + column.values().sizeInBytes() + column.validRows().sizeInBytes();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof BoolLane lane
        && validRows().equals(lane.validRows())
        && toPlane().equals(lane.toPlane());
  }

  @Override
  public final int hashCode() {
    return 31 * validRows().hashCode() + toPlane().hashCode();
  }

  @Override
  public final String toString() {
    return "BoolLane[%s, %s true and %s null of %s rows]"
        .formatted(encoding(), trueCount(), nullCount(), length());
  }

  final Object writeReplace() {
    return SerialForm.of(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw SerialForm.bypassed();
  }

  @SuppressWarnings("UnusedMethod") // Serialization calls it.
  private void readObjectNoData() throws InvalidObjectException {
    throw SerialForm.bypassed();
  }
}
