package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Totals;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Payloads written by hand, on both sides of what a reader accepts. #N is a long. */
class PayloadEdgesTest {
  private static ByteBuffer framed(Frame.Kind kind, String payload) {
    return ByteBuffer.wrap(
        Frame.write(
            kind,
            out -> {
              for (String part : payload.split(" +", -1)) {
                if (part.startsWith("#")) {
                  out.u64(Long.parseLong(part.substring(1)));
                } else {
                  out.bytes(HexFormat.of().parseHex(part));
                }
              }
            }));
  }

  private static Object read(Frame.Kind kind, String payload) {
    ByteBuffer bytes = framed(kind, payload);
    return switch (kind) {
      case TOTALS -> MaskfuseFormat.readTotals(bytes);
      case LONG_LANE -> MaskfuseFormat.readLongLane(bytes);
      case STRING_LANE -> MaskfuseFormat.readStringLane(bytes);
      case ROW_SELECTION -> MaskfuseFormat.readRowSelection(bytes);
      default -> MaskfuseFormat.readRowAddressMask(bytes);
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          TOTALS;           02 00 00;                                14; not one group
          TOTALS;           02 01 00 #1 #1 00 00;                    14; do not ascend
          TOTALS;           01 01 04;                                16; above its limit of 3
          TOTALS;           01 01 03 #2 00 00;                       16; out of range
          TOTALS;           01 01 03 #-1 00 00;                      16; out of range
          TOTALS;           01 01 00 #1 01 #1 00;                    16; out of range
          TOTALS;           01 00 01 06;                             17; above its limit of 5
          TOTALS;           01 00 01 05 01 02 00 #0 00 00 #0 01 #1;  18; not pairs
          TOTALS;           01 00 01 05 01 02 00 #1 00 00 #0 00;     18; not pairs
          TOTALS;           01 00 01 05 01 02 00 #-1 00 00 #0 00;    18; not pairs
          LONG_LANE;        01 01 0100 2000 00000000;                24; truncated
          LONG_LANE;        01 01 0100 0100 00100000;                24; truncated
          LONG_LANE;        02 01 0000 0000 01000000 #0 0000;        16; its last row, 1
          STRING_LANE;      01 fcc99a3b;                             19; truncated
          STRING_LANE;      01 fdc99a3b;                             14; past the limit
          STRING_LANE;      02 01000000 02000000 61 61;              14; do not ascend
          ROW_SELECTION;    05 3a300000 00000000;                    14; an open-ended selection
          ROW_ADDRESS_MASK; 02 00;                                   14; 2 is not a kind of mask
          """)
  void aFaultIsNamedWithItsOffset(Frame.Kind kind, String payload, long offset, String cause) {
    MalformedDataException fault =
        assertThrows(MalformedDataException.class, () -> read(kind, payload));
    assertTrue(fault.getMessage().contains(cause), fault.getMessage());
    assertEquals(offset, fault.offset());
  }

  @Test
  void zeroIsAKeyAGroupAndACode() {
    assertEquals(false, ((Totals) read(Frame.Kind.TOTALS, "01 01 03 #0 00 00")).key(0, 0));
    assertEquals(
        1L, ((Totals) read(Frame.Kind.TOTALS, "01 00 01 05 01 02 00 #0 00 00 #7 00")).value(0, 0));
    assertEquals(
        5, ((LongLane) read(Frame.Kind.LONG_LANE, "01 01 0100 0100 00000000 #5 #0")).get(0));
  }
}
