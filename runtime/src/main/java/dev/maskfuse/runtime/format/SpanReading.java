package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.ChunkedSpan;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.ListCopy;
import dev.maskfuse.runtime.internal.tree.ListedSpan;
import dev.maskfuse.runtime.internal.tree.MappedCodes;
import dev.maskfuse.runtime.internal.tree.MappedList;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.SplitSpan;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Optional;

/**
 * Checks what {@link SpanWriting} wrote, and makes a tree whose spans read it where it lies. It has
 * no lambda, since a new JVM takes milliseconds to link each.
 */
final class SpanReading {
  /**
   * A span with up to this many members is quicker to read from the heap; see {@code SegmentBench}.
   */
  private static final int FEW_MEMBERS = 128;

  private static final int CHUNK_BITS = (1 << ChunkedSpan.CHUNKS) - 1;
  private static final int SPAN_WORDS = 64 * 64;

  /**
   * The most chars in the list of a chunk. Those of a span then stay below {@link ListedSpan#RUNS}.
   */
  static final int MAX_CHARS = 8_000;

  private final ByteSource in;
  private final Mapping.Window window;
  private final long length;

  /** The position of the current record. */
  private int at;

  SpanReading(ByteSource in, Mapping.Window window, long length) {
    this.in = in;
    this.window = window;
    this.length = length;
  }

  private static boolean isBuiltOnHeap(Node span) {
    return span.storedCount(span.open(), Blocks.SPAN) <= FEW_MEMBERS
        || (span instanceof ListedSpan listed && listed.size() <= SpanWriting.TINY_CHARS);
  }

  Plane read() {
    TreeBuilder tree = new TreeBuilder(length);
    for (long end = 0; ; ) {
      at = in.position();
      int form = in.u8("the form of a span");
      if (form == SpanWriting.END) {
        return tree.build();
      }
      long start = end + (spans("a gap between spans") << Blocks.GROUP);
      if (form == SpanWriting.FULL) {
        end = start + ((spans("a number of full spans") + 1) << Blocks.GROUP);
        require(end <= length, "a full span passes the length");
        tree.addRun(start, end);
      } else {
        Node span = readSpan(form);
        end = start + Node.SPAN_ROWS;
        require(span.may != 0, "a span is empty");
        require(
            end <= length
                || (start < length && span.count(-1L, length, end, start, Blocks.SPAN) == 0),
            "a span has members past the length");
        if (isBuiltOnHeap(span)) {
          tree.copy(span, -1L, start, Blocks.SPAN);
        } else {
          tree.addSpan(start, span);
        }
      }
    }
  }

  private long spans(String what) {
    return in.varint(what, Plane.MAX_LENGTH >>> Blocks.GROUP);
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      throw in.malformed(at, "%s", fault);
    }
  }

  private Node readSpan(int form) {
    if (form == SpanWriting.CODED) {
      return readCoded();
    }
    return switch (form & ~CHUNK_BITS) {
      case SpanWriting.LISTED -> readListed(form & CHUNK_BITS, 0);
      case SpanWriting.LISTED_AND_FULL_TILES ->
          readListed(form & CHUNK_BITS, in.u64("the full tiles"));
      case SpanWriting.SPLIT -> readSplit(form & CHUNK_BITS, in.u64("the full tiles"));
      default -> throw in.malformed(at, "%s is not a form of span", form);
    };
  }

  /** Returns the index of the next bytes in the window's view of values of some size. */
  private int index(int bytes) {
    return (int) ((in.offset() - window.start()) / bytes);
  }

  private Node readListed(int chunks, long must) {
    int[] sizes = new int[ChunkedSpan.CHUNKS];
    boolean[] runs = new boolean[ChunkedSpan.CHUNKS];
    for (int rest = chunks; rest != 0; rest &= rest - 1) {
      int chunk = Integer.numberOfTrailingZeros(rest);
      int code = (int) in.varint("the size of a list", 2 * MAX_CHARS);
      runs[chunk] = code % 2 == 1;
      sizes[chunk] = runs[chunk] ? code + 1 : code / 2 + 1;
      require(sizes[chunk] <= MAX_CHARS, "a list is too long");
    }
    in.align(Character.BYTES);
    int first = index(Character.BYTES);
    long open = 0;
    long bounds = 0;
    int members = 0;
    for (int chunk = 0, end = ChunkedSpan.CHUNKS; chunk < sizes.length; chunk++) {
      int from = index(Character.BYTES);
      in.skip((long) Character.BYTES * sizes[chunk], "a list");
      try (ListCopy copy = ListCopy.of(window.chars(), from, sizes[chunk])) {
        members += countList(runs[chunk], copy.list, sizes[chunk]);
        open |=
            (long) (char) Entries.summary(runs[chunk], copy.list, sizes[chunk])
                << (Entries.TILES * chunk);
      }
      end += sizes[chunk];
      bounds |= (long) (runs[chunk] ? ListedSpan.RUNS + end : end) << (Character.SIZE * chunk);
    }
    require((open & must) == 0, "a list has rows in a full tile");
    Node span = new MappedList(open | must, must, members, bounds, window.chars(), first);
    for (long rest = members < 1 << Blocks.SPAN ? 0 : open; rest != 0; rest &= rest - 1) {
      require(
          span.storedCount(rest & -rest, Blocks.SPAN) < 1 << Blocks.SPAN, "a list fills a tile");
    }
    return span;
  }

  /** Returns the members of a list, having checked its order. */
  private int countList(boolean runs, char[] list, int size) {
    int members = 0;
    for (int i = 0, least = 0; i < size; i += runs ? 2 : 1) {
      int last = runs ? list[i] + list[i + 1] : list[i];
      require(list[i] >= least && last < Entries.ROWS, "a list does not ascend within its chunk");
      members += last + 1 - list[i];
      least = runs ? last + 2 : last + 1;
    }
    return members;
  }

  private CodedSpan readCoded() {
    int flags = (int) in.varint("a span's flags", 2 * SpanWriting.FULL_WORDS - 1);
    long open = in.u64("the open tiles");
    long must = (flags & SpanWriting.FULL_TILES) == 0 ? 0 : in.u64("the full tiles");
    long flat = (flags & SpanWriting.FLAT_TILES) == 0 ? 0 : in.u64("the flat tiles");
    int members = (int) in.varint("a span's members", Node.SPAN_ROWS);
    int codes = (int) in.varint("a span's number of codes", SPAN_WORDS);
    int rawWords = (int) in.varint("a span's number of raw words", codes);
    int summaries = (flags & SpanWriting.FULL_WORDS) == 0 ? 1 : 2;
    require(
        open != 0 && (must & open) == 0 && (flat & ~open) == 0, "the summaries of a span disagree");
    in.align(Long.BYTES);
    int first = index(Long.BYTES);
    int longs = rawWords + summaries * Long.bitCount(open);
    int chars = codes + 2 * Long.bitCount(open);
    in.skip(
        Long.BYTES * (64L * Long.bitCount(flat) + longs) + (long) Character.BYTES * chars,
        "a coded span");
    MappedCodes span =
        new MappedCodes(
            new MappedCodes.Header(open | must, must, flat, members, rawWords, longs, chars),
            window.longs(),
            window.chars(),
            first);
    Optional<String> fault = span.fault();
    if (fault.isPresent()) {
      throw in.malformed(at, "%s", fault.get());
    }
    return span;
  }

  private Node readSplit(int chunks, long must) {
    Node[] parts = new Node[ChunkedSpan.CHUNKS];
    for (int chunk = 0; chunk < parts.length; chunk++) {
      long own = Entries.chunkOf(Entries.TILES * chunk);
      parts[chunk] = Blocks.has(chunks, chunk) ? readCoded() : Branch.EMPTY;
      require(
          !Blocks.has(chunks, chunk)
              || ((parts[chunk].may & ~own) == 0 && parts[chunk].must == (must & own)),
          "a part of a span disagrees with its chunk");
    }
    return SplitSpan.of(must, parts);
  }
}
