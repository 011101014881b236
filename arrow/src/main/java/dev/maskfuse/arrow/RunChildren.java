package dev.maskfuse.arrow;

import java.util.List;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ZeroVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** The two children of a run-end vector, or two that are staged to replace them. */
record RunChildren(FieldVector ends, FieldVector values) implements AutoCloseable {
  /** Named as in Arrow's specification. Int32 ends hold any vector's rows. */
  private static final List<Field> DEFAULT_FIELDS =
      List.of(
          Field.notNullable("run_ends", new ArrowType.Int(Integer.SIZE, true)),
          Field.nullable("values", ArrowType.Bool.INSTANCE));

  /** Returns a vector's own children, which it goes on owning. */
  static RunChildren of(RunEndEncodedVector vector) {
    return new RunChildren(vector.getRunEndsVector(), vector.getValuesVector());
  }

  /** Returns new vectors, without buffers, like the children that a vector has or will have. */
  static RunChildren emptyLike(RunEndEncodedVector vector) {
    return new RunChildren(emptyChild(vector, 0), emptyChild(vector, 1));
  }

  private static FieldVector emptyChild(RunEndEncodedVector vector, int index) {
    FieldVector child = vector.getChildrenFromFields().get(index);
    if (!(child instanceof ZeroVector)) {
      return child.getField().createVector(child.getAllocator());
    }
    List<Field> declared = vector.getField().getChildren();
    if (!declared.isEmpty() && declared.size() != DEFAULT_FIELDS.size()) {
      throw new IllegalArgumentException(
          "Column %s declares the children %s. Expected two: the run ends and the values."
              .formatted(Types.describe(vector), declared));
    }
    return (declared.isEmpty() ? DEFAULT_FIELDS : declared)
        .get(index)
        .createVector(vector.getAllocator());
  }

  /** Arrow's constructors leave placeholders, whatever the field declares. */
  static boolean hasPlaceholder(RunEndEncodedVector vector) {
    return vector.getRunEndsVector() instanceof ZeroVector
        || vector.getValuesVector() instanceof ZeroVector;
  }

  /** Returns the bytes of an end, or refuses their type. */
  int endWidth() {
    return switch (Types.of(ends)) {
      case SMALLINT -> Short.BYTES;
      case INT -> Integer.BYTES;
      case BIGINT -> Long.BYTES;
      default -> throw Types.unsupported(ends, "run ends of int16, int32 or int64");
    };
  }

  /** Returns the values, or refuses their type. */
  BitVector booleans() {
    if (values instanceof BitVector bits) {
      return bits;
    }
    throw Types.unsupported(values, "runs of booleans");
  }

  /** Hands the buffers to the vector that these were made like. It takes no memory to do so. */
  void moveTo(RunEndEncodedVector target) {
    if (hasPlaceholder(target)) {
      // Arrow replaces both children, and would leak the buffers of one that is real.
      of(target).close();
      target.initializeChildrenFromFields(List.of(ends.getField(), values.getField()));
    }
    ends.makeTransferPair(target.getRunEndsVector()).transfer();
    values.makeTransferPair(target.getValuesVector()).transfer();
  }

  @Override
  public void close() {
    ends.close();
    values.close();
  }
}
