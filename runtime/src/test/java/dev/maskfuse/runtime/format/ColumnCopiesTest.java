package dev.maskfuse.runtime.format;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.lane.StoredStrings;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Seeds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is copied when lanes and dictionaries are stored, and what is not. */
class ColumnCopiesTest {
  @Test
  void aLaneSharesNothingWithTheBufferThatItWasReadFrom() {
    Seeds.forEach(
        1,
        random -> {
          long[] values = new long[2 * 65_536 + 500];
          Arrays.setAll(
              values,
              row ->
                  row < 65_536
                      ? row / 9_000
                      : row < 2 * 65_536 ? random.nextInt(9) : random.nextLong());
          byte[] bytes = MaskfuseFormat.write(LongLane.wrap(values));
          LongLane lane = MaskfuseFormat.readLongLane(ByteBuffer.wrap(bytes));
          Arrays.fill(bytes, (byte) 0);
          assertArrayEquals(values, LongStream.range(0, values.length).map(lane::get).toArray());
        });
  }

  @Test
  void aStreamAndAFileGetTheBytesOfALane(@TempDir Path folder) throws IOException {
    Lane lane = StringLane.of(new String[] {"", "a"});
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    MaskfuseFormat.write(lane, stream);
    assertArrayEquals(MaskfuseFormat.write(lane), stream.toByteArray());
    MaskfuseFormat.write(lane, folder.resolve("lane"));
    assertEquals(
        Arrays.asList("", "a"),
        Columns.rows(MaskfuseFormat.readStringLane(folder.resolve("lane"))));
  }

  @ParameterizedTest
  @CsvSource({"16384, false", "16385, true"})
  void onlyADictionaryOfOverSixteenKilobytesStaysInTheFile(int bytes, boolean stays) {
    // Its size takes one byte, and the end of its string four.
    List<String> dictionary = List.of("a".repeat(bytes - 5));
    ByteSink out = new ByteSink();
    out.u8(0);
    new StringCodec().write(dictionary, out);
    ByteSource in = new ByteSource(ByteBuffer.wrap(out.toArray()));
    in.skip(1, "what comes before");
    List<String> read = new StringCodec().read(in, true);
    assertEquals(dictionary, read);
    assertEquals(stays, read instanceof StoredStrings);
  }

  @Test
  void aDictionaryIsRefusedAtTheFirstStringPastItsLimit() {
    // The ends of these strings leave room for just one of them.
    List<String> dictionary = Collections.nCopies(249_999_999, "abcd");
    ByteSink out = new ByteSink(0, bytes -> assertEquals(0, bytes.remaining()));
    assertRefused("limit of 1000000000 bytes", () -> new StringCodec().write(dictionary, out));
    ByteSource written = new ByteSource(ByteBuffer.wrap(out.toArray()));
    assertEquals(dictionary.size(), written.varint("the size", Integer.MAX_VALUE));
    assertEquals(Integer.BYTES, written.remaining());
  }

  @Test
  void decodingZ85AllocatesLittleMoreThanItsBytes() {
    String text = Z85.encode(new byte[4_000]);
    Allocations.assertBelow(5_000, () -> assertEquals(4_000, Z85.decode(text, 4_000).remaining()));
  }
}
