package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Columns;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarBinaryVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VariableWidthFieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.Test;

class ArrowStringsTest extends WithAllocator {
  private static final List<String> STRINGS =
      Arrays.asList("SFO", null, "", "a string too long to lie in a view \ud83d\ude00", "SFO");

  private static void fill(FieldVector vector, List<String> strings) {
    vector.allocateNew();
    for (int row = 0; row < strings.size(); row++) {
      if (strings.get(row) != null) {
        ((VariableWidthFieldVector) vector)
            .setSafe(row, strings.get(row).getBytes(StandardCharsets.UTF_8));
      }
    }
    vector.setValueCount(strings.size());
  }

  private FieldVector indices(DictionaryEncoding encoding, Integer... codes) {
    FieldVector vector =
        new Field("origin", new FieldType(true, encoding.getIndexType(), encoding), List.of())
            .createVector(allocator);
    vector.setValueCount(codes.length);
    for (int row = 0; row < codes.length; row++) {
      if (codes[row] != null) {
        ((BaseIntVector) vector).setWithPossibleTruncate(row, codes[row]);
      }
    }
    return vector;
  }

  private static DictionaryProvider provider(FieldVector entries, DictionaryEncoding encoding) {
    return new DictionaryProvider.MapDictionaryProvider(new Dictionary(entries, encoding));
  }

  @Test
  void plainStringsAreCopied() {
    for (ArrowType type :
        List.of(new ArrowType.Utf8(), new ArrowType.LargeUtf8(), new ArrowType.Utf8View())) {
      StringLane lane;
      try (FieldVector vector = Field.nullable("x", type).createVector(allocator)) {
        assertEquals(0, ArrowLanes.strings(vector).length());
        fill(vector, STRINGS);
        lane = ArrowLanes.strings(vector, new DictionaryProvider.MapDictionaryProvider());
      }
      assertEquals(STRINGS, Columns.rows(lane));
    }
  }

  @Test
  void encodedStringsTakeEveryTypeOfIndexAndNullEntries() {
    for (int bits : List.of(8, 16, 32, 64)) {
      for (boolean signed : List.of(true, false)) {
        DictionaryEncoding encoding =
            new DictionaryEncoding(7, false, new ArrowType.Int(bits, signed));
        try (VarCharVector entries = new VarCharVector("entries", allocator);
            FieldVector vector = indices(encoding, 4, null, 1, 2, 0)) {
          fill(entries, STRINGS);
          assertEquals(
              Arrays.asList("SFO", null, null, "", "SFO"),
              Columns.rows(ArrowLanes.strings(vector, provider(entries, encoding))));
        }
      }
    }
  }

  @Test
  void narrowIndicesAreBorrowed() {
    DictionaryEncoding encoding = new DictionaryEncoding(7, false, null);
    try (VarCharVector entries = new VarCharVector("entries", allocator);
        FieldVector vector = indices(encoding, 0, 0)) {
      fill(entries, List.of("a", "b"));
      StringLane lane =
          ArrowField.of(VectorSchemaRoot.of(vector), "origin").strings(provider(entries, encoding));
      ((IntVector) vector).set(0, 1);
      ((IntVector) vector).set(1, 2);
      assertEquals("b", lane.get(0));
      refused(IndexOutOfBoundsException.class, "Row 1 has the code 2", () -> lane.get(1));
    }
  }

  @Test
  void aStructsNullHidesItsString() {
    try (StructVector order = StructVector.empty("order", allocator)) {
      fill(
          order.addOrGet("city", FieldType.nullable(new ArrowType.Utf8()), VarCharVector.class),
          List.of("Oslo", "Rome"));
      order.setIndexDefined(0);
      order.setValueCount(2);
      assertEquals(
          Arrays.asList("Oslo", null), Columns.rows(ArrowField.of(order, "city").strings()));
    }
  }

  @Test
  void damagedOffsetsAreRefusedByRow() {
    for (int offset : new int[] {0, 1_000_000, Integer.MAX_VALUE}) {
      try (VarCharVector text = new VarCharVector("text", allocator)) {
        fill(text, List.of("ab", "cd"));
        text.getOffsetBuffer().setInt(8, offset);
        refused(
            "Row 1 of column 'text' (VARCHAR, Utf8) has offsets", () -> ArrowLanes.strings(text));
      }
    }
  }

  @Test
  void whatCannotBeReadIsRefusedByName() {
    DictionaryEncoding encoding = new DictionaryEncoding(7, false, null);
    try (VarCharVector text = new VarCharVector("text", allocator);
        VarBinaryVector bytes = new VarBinaryVector("bytes", allocator);
        FieldVector vector = indices(encoding, 0)) {
      text.setSafe(1, new byte[] {(byte) 0xC3});
      text.setValueCount(2);
      refused(
          "Row 1 of column 'text' (VARCHAR, Utf8) is not UTF-8", () -> ArrowLanes.strings(text));
      refused(
          "Entry 1 of the dictionary of column 'origin'",
          () -> ArrowLanes.strings(vector, provider(text, encoding)));
      refused("'bytes' (VARBINARY, Binary)", () -> ArrowLanes.strings(bytes));
      refused(
          "dictionary of an unsupported type, Binary",
          () -> ArrowLanes.strings(vector, provider(bytes, encoding)));
      refused("pass its dictionaries", () -> ArrowLanes.strings(vector));
      refused(
          "needs dictionary 7",
          () -> ArrowLanes.strings(vector, new DictionaryProvider.MapDictionaryProvider()));
    }
  }
}
