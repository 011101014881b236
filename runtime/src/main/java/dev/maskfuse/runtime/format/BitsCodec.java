package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bool.Bits;
import dev.maskfuse.runtime.internal.bool.Compress;
import dev.maskfuse.runtime.internal.bool.ConstantBits;
import dev.maskfuse.runtime.internal.bool.Decode;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import java.nio.ByteBuffer;

/** Stores bits of a known length as a constant, as they are or as runs: whichever is smallest. */
final class BitsCodec {
  private static final int ALL_CLEAR = 0;
  private static final int ALL_SET = 1;
  private static final int PACKED = 2;
  private static final int RUNS_FROM_CLEAR = 3;
  private static final int RUNS_FROM_SET = 4;

  private BitsCodec() {}

  static void write(Bits bits, ByteSink out) {
    long runs = Compress.runCount(bits);
    if (runs <= 1) {
      out.u8(runs == 1 && bits.get(0) ? ALL_SET : ALL_CLEAR);
      return;
    }
    long packedBytes = (bits.length() + 7) / 8;
    // Runs that average two rows or fewer are not worth trying.
    if (2 * runs < bits.length()) {
      ByteSink lengths = new ByteSink();
      RunLengths.write(bits, runs, lengths);
      if (lengths.size() < packedBytes) {
        out.u8(bits.get(0) ? RUNS_FROM_SET : RUNS_FROM_CLEAR);
        out.bytes(lengths.toArray());
        return;
      }
    }
    out.u8(PACKED);
    long[] words = Decode.toWords(bits);
    ByteBuffer bytes = out.reserve(8L * words.length);
    bytes.asLongBuffer().put(words);
    bytes.position(bytes.position() + (int) packedBytes);
  }

  static void read(ByteSource in, long length, RowSink sink) {
    int at = in.position();
    int form = in.u8("the form of some bits");
    switch (form) {
      case ALL_CLEAR, ALL_SET -> new ConstantBits(form == ALL_SET, length).read(0, length, sink);
      case PACKED -> readPacked(in, length, sink);
      case RUNS_FROM_CLEAR, RUNS_FROM_SET ->
          RunLengths.read(in, length, form == RUNS_FROM_SET, sink);
      default -> throw in.malformed(at, "%s is not a form of bits", form);
    }
  }

  private static void readPacked(ByteSource in, long length, RowSink sink) {
    ByteBuffer bytes = in.take((length + 7) / 8, "packed bits");
    long row = 0;
    for (; row + 64 <= length; row += 64) {
      sink.addWord(row, bytes.getLong());
    }
    if (row < length) {
      long word = 0;
      for (int shift = 0; bytes.hasRemaining(); shift += 8) {
        word |= Byte.toUnsignedLong(bytes.get()) << shift;
      }
      if (word >>> length != 0) {
        throw in.malformed(in.position() - 1, "a bit is set past the length");
      }
      sink.addWord(row, word);
    }
  }
}
