package dev.maskfuse.arrow;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.adapter.BorrowedPlanes;
import java.util.List;
import java.util.function.Supplier;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.NonNullableStructVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.dictionary.DictionaryProvider;

/**
 * A column, or a field inside structs, that is read with the nulls of all its ancestors: a row is
 * null if it is null at any level.
 *
 * <p>A path has one name for each level. Names are matched exactly and never split, so they may
 * contain dots. An instance holds no buffers: each method follows the path again, so one instance
 * serves every batch that is loaded into the same root.
 *
 * <p>Every method but {@link #toLane} and those for strings borrows, and what it returns sees the
 * values and nulls that are set between calls at any level. {@linkplain dev.maskfuse.arrow The
 * package} says how long that may be used; the rule covers the ancestors' buffers too. Unless it
 * says otherwise, a method takes time that follows the fields along the path, and not the rows.
 *
 * <p>Besides those of {@link ArrowLanes}, the causes of an {@link IllegalArgumentException} are a
 * level with fewer rows than the batch or struct, and a column with more rows than its batch.
 */
public final class ArrowField {
  private final Supplier<NestedVector> path;

  private ArrowField(Supplier<NestedVector> path) {
    this.path = path;
  }

  /**
   * Returns the field at a path from a batch. One name alone is a column.
   *
   * @throws IllegalArgumentException if the path is empty, has a name that no field or several
   *     fields have, or goes through anything but a struct, such as a list, a map or a union
   */
  public static ArrowField of(VectorSchemaRoot batch, String... path) {
    List<String> names = names(path);
    NestedVector.find(batch, names);
    return new ArrowField(() -> NestedVector.find(batch, names));
  }

  /**
   * Returns the field at a path that starts with a child of a struct, such as a {@code
   * StructVector}. The struct's own nulls count. It cannot know those of a struct around it, so
   * start at the outermost.
   *
   * @throws IllegalArgumentException as {@link #of(VectorSchemaRoot, String...)} does
   */
  public static ArrowField of(NonNullableStructVector struct, String... path) {
    List<String> names = names(path);
    NestedVector.find(struct, names);
    return new ArrowField(() -> NestedVector.find(struct, names));
  }

  private static List<String> names(String[] path) {
    if (path.length == 0) {
      throw new IllegalArgumentException("The path is empty. Give the name of a field.");
    }
    return List.of(path);
  }

  /** Borrows the types of {@link ArrowLanes#ints(ValueVector)}. */
  public IntLane ints() {
    return ints(0, find().rows());
  }

  /**
   * Borrows the rows {@code [start, end)}, as {@link #ints()} does.
   *
   * @throws IndexOutOfBoundsException unless they are rows of the batch or struct
   */
  public IntLane ints(long start, long end) {
    NestedVector field = find();
    return ArrowLanes.intValues(field.leaf(), Types.of(field.leaf()), start, end)
        .withValidity(field.validity(start, end));
  }

  /** Borrows the types of {@link ArrowLanes#longs(ValueVector)}. */
  public LongLane longs() {
    return longs(0, find().rows());
  }

  /**
   * Borrows the rows {@code [start, end)}, as {@link #longs()} does.
   *
   * @throws IndexOutOfBoundsException unless they are rows of the batch or struct
   */
  public LongLane longs(long start, long end) {
    NestedVector field = find();
    return ArrowLanes.longs(field.leaf(), start, end, () -> field.validity(start, end));
  }

  /**
   * Borrows float64 or float32. {@link ArrowLanes#doubles(ValueVector)} says how to compare the
   * latter.
   */
  public DoubleLane doubles() {
    return doubles(0, find().rows());
  }

  /**
   * Borrows the rows {@code [start, end)}, as {@link #doubles()} does.
   *
   * @throws IndexOutOfBoundsException unless they are rows of the batch or struct
   */
  public DoubleLane doubles(long start, long end) {
    NestedVector field = find();
    return ArrowLanes.doubleValues(field.leaf(), start, end)
        .withValidity(field.validity(start, end));
  }

  /** Copies plain UTF-8 strings, as {@link ArrowLanes#strings(ValueVector)} does. */
  public StringLane strings() {
    NestedVector field = find();
    return ArrowStrings.plain(field.leaf(), field::validity);
  }

  /**
   * Reads UTF-8 strings that may be dictionary-encoded, as {@link ArrowLanes#strings(ValueVector,
   * DictionaryProvider)} does.
   */
  public StringLane strings(DictionaryProvider dictionaries) {
    NestedVector field = find();
    return ArrowStrings.read(field.leaf(), dictionaries, field::validity);
  }

  /**
   * Borrows the rows in which a boolean field is true, and so null at no level. The false rows are
   * those in {@link #validity} and not in this plane.
   *
   * @throws IllegalArgumentException unless the field is a plain boolean
   */
  public Plane trueRows() {
    NestedVector field = find();
    if (!(field.leaf() instanceof BitVector)) {
      throw Types.unsupported(field.leaf(), "booleans; for run-end ones, use toLane");
    }
    Plane bits = Buffers.valueBits(field.leaf(), 0, field.rows());
    return BorrowedPlanes.intersection(List.of(bits, field.validity()));
  }

  /**
   * Borrows the rows that are null at no level.
   *
   * @throws IllegalArgumentException if the field has no validity bits of its own, as a union or a
   *     run-end vector has not, or is dictionary-encoded
   */
  public Plane validity() {
    NestedVector field = find();
    return switch (Types.of(field.leaf())) {
      case NULL, UNION, DENSEUNION, RUNENDENCODED, EXTENSIONTYPE ->
          throw Types.unsupported(field.leaf(), "a type with validity bits");
      default -> field.validity();
    };
  }

  /**
   * Copies plain or run-end-encoded booleans, and shares nothing with the vectors. It costs what
   * {@link ArrowBits#toLane} or {@link ArrowRunEnds#read} does, and a pass over each ancestor's
   * validity, a word at a time. Runs stay runs.
   *
   * @throws dev.maskfuse.runtime.format.MalformedDataException as {@link ArrowRunEnds#read} does
   */
  public BoolLane toLane() {
    NestedVector field = find();
    FieldVector leaf = field.leaf();
    int rows = field.rows();
    if (leaf instanceof RunEndEncodedVector runs) {
      return ArrowBits.withCopyOf(field.ancestorValidity(), ArrowRunEnds.read(runs).slice(0, rows));
    }
    if (!(leaf instanceof BitVector)) {
      throw Types.unsupported(leaf, "booleans");
    }
    return ArrowBits.withCopyOf(
        field.validity(), BoolLane.packed(Buffers.valueBits(leaf, 0, rows)));
  }

  private NestedVector find() {
    NestedVector field = path.get();
    field.checkLengths();
    return field;
  }
}
