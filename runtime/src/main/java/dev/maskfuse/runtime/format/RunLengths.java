package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.bool.Bits;
import dev.maskfuse.runtime.internal.bytes.ByteSource;

/**
 * Bit-packs the lengths of alternating runs. Each block has one width for its runs of each value,
 * since gaps and members are rarely of a size.
 */
final class RunLengths {
  /** Smaller blocks spend more on widths than they save on outliers; see the size table. */
  private static final int BLOCK = 32;

  private final ByteSink out;
  private final long length;
  private final long[] block = new long[BLOCK];
  private int size;
  private long reached;

  private RunLengths(ByteSink out, long length) {
    this.out = out;
    this.length = length;
  }

  /** Writes all runs but the last, which the length implies. */
  static void write(Bits bits, long runs, ByteSink out) {
    out.varint(runs - 1);
    RunLengths writer = new RunLengths(out, bits.length());
    RunJoiner joiner =
        new RunJoiner(
            (start, end) -> {
              writer.endRunAt(start);
              writer.endRunAt(end);
            });
    bits.read(0, bits.length(), joiner);
    joiner.finish();
    writer.flush();
  }

  private void endRunAt(long row) {
    if (row != 0 && row != length) {
      block[size++] = row - reached - 1;
      reached = row;
      if (size == BLOCK) {
        flush();
      }
    }
  }

  private void flush() {
    if (size == 0) {
      return;
    }
    int[] widths = new int[2];
    for (int i = 0; i < size; i++) {
      widths[i & 1] = Math.max(widths[i & 1], 64 - Long.numberOfLeadingZeros(block[i]));
    }
    out.u8(widths[0]);
    out.u8(widths[1]);
    long pending = 0;
    int bits = 0;
    for (int i = 0; i < size; i++) {
      pending |= block[i] << bits;
      for (bits += widths[i & 1]; bits >= 8; bits -= 8, pending >>>= 8) {
        out.u8((int) pending);
      }
    }
    if (bits > 0) {
      out.u8((int) pending);
    }
    size = 0;
  }

  static void read(ByteSource in, long length, boolean firstIsSet, RowSink sink) {
    long stored = in.varint("a number of runs", length - 1);
    long row = 0;
    boolean set = firstIsSet;
    for (long done = 0; done < stored; done += BLOCK) {
      int at = in.position();
      int[] widths = {in.u8("a width"), in.u8("a width")};
      if (widths[0] > 32 || widths[1] > 32) {
        throw in.malformed(at, "a run length cannot be wider than 32 bits");
      }
      long pending = 0;
      int bits = 0;
      for (int i = 0; i < Math.min(BLOCK, stored - done); i++, set = !set) {
        for (; bits < widths[i & 1]; bits += 8) {
          pending |= (long) in.u8("a run length") << bits;
        }
        long end = row + (pending & ((1L << widths[i & 1]) - 1)) + 1;
        pending >>>= widths[i & 1];
        bits -= widths[i & 1];
        if (end >= length) {
          throw in.malformed(at, "the runs pass the length of %s", length);
        }
        if (set) {
          sink.addRun(row, end);
        }
        row = end;
      }
    }
    if (set && row < length) {
      sink.addRun(row, length);
    }
  }
}
