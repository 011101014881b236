package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.AbstractStructVector.ConflictPolicy;
import org.apache.arrow.vector.complex.NonNullableStructVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.UnionMode;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArrowFieldTest extends WithAllocator {
  private static final Field X = Field.nullable("x", MinorType.INT.getType());

  private static Field parent(String name, ArrowType type, Field... children) {
    return new Field(name, FieldType.nullable(type), List.of(children));
  }

  private static Field struct(String name, Field... children) {
    return parent(name, ArrowType.Struct.INSTANCE, children);
  }

  private VectorSchemaRoot batch(Field... columns) {
    return VectorSchemaRoot.create(new Schema(List.of(columns)), allocator);
  }

  @Test
  void aNullStructHidesItsChild() {
    try (VectorSchemaRoot batch = batch(struct("s", X))) {
      StructVector struct = (StructVector) batch.getVector("s");
      IntVector child = (IntVector) struct.getChild("x");
      child.setSafe(0, 20);
      child.setSafe(1, 10);
      struct.setIndexDefined(0);
      batch.setRowCount(2);
      for (ArrowField field : List.of(ArrowField.of(batch, "s", "x"), ArrowField.of(struct, "x"))) {
        assertEquals(20, field.ints().get(0));
        assertFalse(field.ints().isNull(0));
        assertTrue(field.ints().isNull(1));
      }
      assertEquals(Plane.builder(2).add(0).build(), ArrowField.of(batch, "s").validity());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SMALLINT", "INT", "UINT4", "BIGINT", "FLOAT4", "FLOAT8", "BIT"})
  void borrowsAgreeWithGettersAndSeeChangesAtEveryLevel(MinorType type) {
    Seeds.forEach(
        30,
        random -> {
          List<String> path = new ArrayList<>(List.of("leaf.of.all"));
          Field column = Field.nullable(path.get(0), type.getType());
          for (int depth = random.nextInt(4); depth > 0; depth--) {
            path.add(0, "level." + depth);
            column = struct(path.get(0), X, column);
          }
          try (VectorSchemaRoot batch = batch(column)) {
            ArrowField field = ArrowField.of(batch, path.toArray(String[]::new));
            int length = length(random);
            batch.setRowCount(length);
            int start = type == MinorType.BIT ? 0 : random.nextInt(length + 1);
            int end = type == MinorType.BIT ? length : random.nextInt(start, length + 1);
            Rows whole = borrow(field, type);
            Rows range = type == MinorType.BIT ? whole : borrow(field, type, start, end);
            for (int round = 0; round < 2; round++) {
              scramble(batch.getVector(0), random);
              List<Object> expected = getAll(batch.getVector(0), path);
              assertEquals(expected, whole.get());
              assertEquals(expected.subList(start, end), range.get());
              if (type == MinorType.BIT) {
                BoolLane copy = field.toLane();
                scramble(batch.getVector(0), random);
                assertEquals(expected, rows(copy));
              }
            }
          }
        });
  }

  /** Reads the current rows of something that was borrowed earlier. */
  private interface Rows {
    List<?> get();
  }

  private static Rows borrow(ArrowField field, MinorType type) {
    if (type == MinorType.BIT) {
      Plane trueRows = field.trueRows();
      Plane valid = field.validity();
      return () -> {
        BoolLane lane = BoolLane.packed(trueRows).withValidity(valid);
        assertEquals(lane.toPlane(), trueRows, "no null row is true");
        return rows(lane);
      };
    }
    return switch (type) {
      case SMALLINT, INT -> view(field.ints());
      case UINT4, BIGINT -> view(field.longs());
      default -> view(field.doubles());
    };
  }

  private static Rows borrow(ArrowField field, MinorType type, int start, int end) {
    return switch (type) {
      case SMALLINT, INT -> view(field.ints(start, end));
      case UINT4, BIGINT -> view(field.longs(start, end));
      default -> view(field.doubles(start, end));
    };
  }

  private static Rows view(ValueLane lane) {
    return () ->
        LongStream.range(0, lane.length())
            .mapToObj(row -> lane.isNull(row) ? null : Double.valueOf(get(lane, row)))
            .toList();
  }

  private static double get(ValueLane lane, long row) {
    if (lane instanceof DoubleLane doubles) {
      return doubles.get(row);
    }
    return (double) (lane instanceof IntLane ints ? ints.get(row) : ((LongLane) lane).get(row));
  }

  /** Goes down the maps that Arrow's getters make of structs. */
  private static List<Object> getAll(FieldVector column, List<String> path) {
    List<Object> values = new ArrayList<>();
    for (Object value : rows(column)) {
      for (String name : path.subList(1, path.size())) {
        value = value instanceof Map<?, ?> fields ? fields.get(name) : null;
      }
      values.add(value instanceof Number number ? (Object) number.doubleValue() : value);
    }
    return values;
  }

  /** Makes a quarter of each level null. The top bit of each byte is clear, for unsigned values. */
  private static void scramble(FieldVector vector, Random random) {
    for (long i = 0; i < vector.getValidityBuffer().capacity(); i++) {
      int bits = random.nextInt();
      vector.getValidityBuffer().setByte(i, bits | (bits >>> 8));
    }
    if (vector instanceof StructVector) {
      vector.getChildrenFromFields().forEach(child -> scramble(child, random));
      return;
    }
    for (long i = 0; i < vector.getDataBuffer().capacity(); i++) {
      vector.getDataBuffer().setByte(i, random.nextInt(vector instanceof BitVector ? 256 : 128));
    }
  }

  @Test
  void runsUnderANullStructAreNull() {
    try (StructVector struct = StructVector.empty("s", allocator)) {
      RunEndEncodedVector runs =
          struct.addOrGet(
              "r", FieldType.nullable(ArrowType.RunEndEncoded.INSTANCE), RunEndEncodedVector.class);
      struct.setIndexDefined(0);
      struct.setIndexDefined(2);
      struct.setIndexDefined(3);
      struct.setValueCount(4);
      ArrowRunEnds.write(
          RunEndBool.of(new long[] {2, 5}, true)
              .withValidity(Plane.builder(5).addRun(0, 3).build()),
          runs);
      ArrowField field = ArrowField.of(struct, "r");
      BoolLane lane = field.toLane();
      struct.setNull(0);
      assertEquals(Arrays.asList(true, null, false, null), rows(lane));
      assertInstanceOf(RunEndBool.class, lane);
      refused("use toLane", field::trueRows);
      refused("validity bits", field::validity);
      try (VectorSchemaRoot flat = VectorSchemaRoot.of(runs)) {
        assertEquals(ArrowRunEnds.read(runs), ArrowField.of(flat, "r").toLane());
      }
    }
  }

  @Test
  void aStructWithoutValidityHidesNothing() {
    try (NonNullableStructVector struct = NonNullableStructVector.empty("s", allocator)) {
      struct.addOrGet("x", X.getFieldType(), IntVector.class).setSafe(1, 7);
      struct.setValueCount(2);
      assertEquals(Arrays.asList(null, 7.0), view(ArrowField.of(struct, "x").ints()).get());
    }
  }

  static Stream<Field> collections() {
    Field key = Field.notNullable("key", X.getType());
    Field entries =
        new Field("x", FieldType.notNullable(ArrowType.Struct.INSTANCE), List.of(key, X));
    return Stream.of(
        parent("c", ArrowType.List.INSTANCE, X),
        parent("c", ArrowType.LargeList.INSTANCE, X),
        parent("c", ArrowType.ListView.INSTANCE, X),
        parent("c", new ArrowType.FixedSizeList(1), X),
        parent("c", new ArrowType.Map(false), entries),
        parent("c", new ArrowType.Union(UnionMode.Sparse, new int[] {0}), X),
        parent("c", new ArrowType.Union(UnionMode.Dense, new int[] {0}), X),
        parent("c", ArrowType.RunEndEncoded.INSTANCE, key, X),
        Field.nullable("c", X.getType()));
  }

  @ParameterizedTest
  @MethodSource("collections")
  void aPathGoesOnlyThroughStructs(Field collection) {
    try (VectorSchemaRoot batch = batch(struct("s", collection))) {
      refused("['s', 'c', 'x'] goes through 'c' (", () -> ArrowField.of(batch, "s", "c", "x"));
    }
  }

  @Test
  void missingAndAmbiguousNamesAreNamed() {
    try (VectorSchemaRoot batch = batch(struct("s", X), X, X);
        StructVector twins =
            new StructVector(struct("t"), allocator, null, ConflictPolicy.CONFLICT_APPEND, true)) {
      twins.initializeChildrenFromFields(List.of(X, X));
      refused("empty", () -> ArrowField.of(batch));
      refused("empty", () -> ArrowField.of(twins));
      refused(
          "struct 's' has no field named 'X', only ['x']", () -> ArrowField.of(batch, "s", "X"));
      refused("an argument of its own", () -> ArrowField.of(batch, "s.x"));
      refused("the batch has 2 fields named 'x'", () -> ArrowField.of(batch, "x"));
      refused("struct 't' has 2 fields named 'x'", () -> ArrowField.of(twins, "x"));
      refused("'s' (STRUCT", ArrowField.of(batch, "s")::ints);
      refused("Expected booleans", ArrowField.of(batch, "s", "x")::toLane);
    }
  }

  @Test
  void theRowsAreThoseOfTheOutermostLevel() {
    try (VectorSchemaRoot batch = batch(struct("s", X))) {
      ArrowField field = ArrowField.of(batch, "s", "x");
      batch.setRowCount(5);
      FieldVector child = ((StructVector) batch.getVector(0)).getChild("x");
      child.setValueCount(9);
      assertEquals(5, field.ints().length());
      assertThrows(IndexOutOfBoundsException.class, () -> field.ints(0, 6));
      child.setValueCount(4);
      refused("has 4 rows, but what holds it has 5", field::ints);
      batch.getVector(0).setValueCount(6);
      refused("has 6 rows, but what holds it has 5", field::ints);
    }
  }
}
