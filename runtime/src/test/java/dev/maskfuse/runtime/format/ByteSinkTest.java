package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByteSinkTest {
  private static final int PIECE = 1 << 17;

  @ParameterizedTest
  @CsvSource({"0, 00", "127, 7f", "128, 8001", "16384, 808001", "4294967296, 8080808010"})
  void aVarintHasSevenBitsToAByte(long value, String hex) {
    ByteSink out = new ByteSink();
    out.varint(value);
    assertEquals(hex, HexFormat.of().formatHex(out.toArray()));
  }

  @Test
  void anOutletGetsFullPiecesOfOneSize() {
    List<Integer> sizes = new ArrayList<>();
    ByteSink out = new ByteSink(0, bytes -> sizes.add(bytes.remaining()));
    LongStream.range(0, 3 * PIECE / Long.BYTES).forEach(out::u64);
    assertEquals(List.of(PIECE, PIECE), sizes);
    assertEquals(PIECE, out.size());
  }

  @Test
  void alignmentCountsTheBytesThatWerePassedOn() {
    ByteSink out = new ByteSink(3, bytes -> assertEquals(1, bytes.remaining()));
    out.u8(9);
    out.flush();
    out.align(Long.BYTES);
    assertArrayEquals(new byte[4], out.toArray());
  }

  @Test
  void theBufferDoublesOnlyOnceItIsFull() {
    ByteSink out = new ByteSink();
    int capacity = out.reserve(0).capacity();
    out.bytes(new byte[capacity]);
    assertEquals(capacity, out.reserve(0).capacity());
    assertEquals(2 * capacity, out.reserve(1).capacity());
  }
}
