package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.ChunkedSpan;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.ListedSpan;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.SplitSpan;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Writes a plane as the records of its spans, each laid out as in memory; see {@code
 * docs/format.md}.
 */
final class SpanWriting {
  /**
   * A span whose lists have up to this many chars is stored as those, and built on the heap when it
   * is fetched. That takes little more room than a view of them would.
   */
  static final int TINY_CHARS = 32;

  /**
   * The first byte of a record. The last three forms add a bit for each chunk that has more to
   * come.
   */
  static final int END = 0;

  static final int FULL = 1;
  static final int CODED = 2;
  static final int LISTED = 0x10;
  static final int LISTED_AND_FULL_TILES = 0x20;
  static final int SPLIT = 0x30;

  /** The flags of a coded span. */
  static final int FULL_TILES = 1;

  static final int FLAT_TILES = 2;
  static final int FULL_WORDS = 4;

  private final ByteSink out;

  /** The number of the span after the last record's. */
  private long next;

  /** The full spans that wait to be written as one record. */
  private long firstFull;

  private long endFull;

  private SpanWriting(ByteSink out) {
    this.out = out;
  }

  static void write(Plane plane, ByteSink out) {
    SpanWriting writing = new SpanWriting(out);
    Copies.forEachSpan(plane, (span, start) -> writing.add(span, start >>> Blocks.GROUP));
    writing.writeFull();
    out.u8(END);
  }

  private void add(Node span, long number) {
    if (span.must != -1L || number != endFull) {
      writeFull();
      firstFull = number;
    }
    endFull = span.must == -1L ? number + 1 : number;
    if (listedIfTiny(span) instanceof ListedSpan listed) {
      writeListed(listed, number);
    } else if (span instanceof CodedSpan coded) {
      start(CODED, number);
      writeCoded(coded);
    } else if (span instanceof SplitSpan split) {
      int chunks = chunks(chunk -> split.part(Entries.TILES * chunk) instanceof CodedSpan);
      start(SPLIT + chunks, number);
      out.u64(split.must);
      for (int rest = chunks; rest != 0; rest &= rest - 1) {
        writeCoded((CodedSpan) split.part(Entries.TILES * Integer.numberOfTrailingZeros(rest)));
      }
    } else {
      assert span.must == -1L : "A form of span has no record";
    }
  }

  /** Returns a coded span as lists if those are tiny, and any other as it is. */
  private static Node listedIfTiny(Node span) {
    if (span instanceof CodedSpan coded && coded.flatTiles == 0 && coded.codes() <= TINY_CHARS) {
      ListedSpan listed = ListedSpan.of(coded);
      return listed.size() <= TINY_CHARS ? listed : span;
    }
    return span;
  }

  private static int chunks(IntPredicate test) {
    return IntStream.range(0, ChunkedSpan.CHUNKS).filter(test).map(chunk -> 1 << chunk).sum();
  }

  private void start(int form, long number) {
    out.u8(form);
    out.varint(number - next);
    next = number + 1;
  }

  private void writeFull() {
    if (firstFull < endFull) {
      start(FULL, firstFull);
      out.varint(endFull - firstFull - 1);
      next = endFull;
    }
  }

  private void writeListed(ListedSpan span, long number) {
    int chunks = chunks(chunk -> span.list(chunk).hasRemaining());
    start((span.must == 0 ? LISTED : LISTED_AND_FULL_TILES) + chunks, number);
    if (span.must != 0) {
      out.u64(span.must);
    }
    for (int rest = chunks; rest != 0; rest &= rest - 1) {
      int chunk = Integer.numberOfTrailingZeros(rest);
      int chars = span.list(chunk).remaining();
      assert chars <= SpanReading.MAX_CHARS;
      out.varint(span.isRuns(chunk) ? chars - 1 : 2 * chars - 2);
    }
    out.align(Character.BYTES);
    for (int chunk = 0; chunk < ChunkedSpan.CHUNKS; chunk++) {
      out.chars(span.list(chunk));
    }
  }

  private void writeCoded(CodedSpan span) {
    out.u8(
        (span.must == 0 ? 0 : FULL_TILES)
            + (span.flatTiles == 0 ? 0 : FLAT_TILES)
            + (span.hasFullWords() ? FULL_WORDS : 0));
    out.u64(span.open());
    if (span.must != 0) {
      out.u64(span.must);
    }
    if (span.flatTiles != 0) {
      out.u64(span.flatTiles);
    }
    out.varint(span.storedCount(span.open(), Blocks.SPAN));
    out.varint(span.codes());
    out.varint(span.rawWords);

    out.align(Long.BYTES);
    for (int i = 0; i < 64 * Long.bitCount(span.flatTiles); i++) {
      out.u64(span.flatWord(i));
    }
    for (int i = 0; i < span.longCount(); i++) {
      out.u64(span.longAt(i));
    }
    for (int i = 0; i < span.charCount(); i++) {
      out.u16(span.charAt(i));
    }
  }
}
