package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Replaces some words of a coded or a split span, and copies the rest without decoding it. It
 * declines wherever a tile or the span might take another form, so its result is the very span that
 * a {@link SpanWriter} would make.
 */
final class CodedPatch {
  private final Changes changes;

  private final TileTable table = new TileTable();
  private final Forms measured = new Forms();
  private final long[] tileWords = new long[64];

  /** What the span or the part will need. */
  private int codes;

  private int rawWords;

  /** How far the old codes and raw words have been read, and the new ones written. */
  private int oldCode;

  private int oldRaw;
  private int code;
  private int raw;

  CodedPatch(Changes changes) {
    this.changes = changes;
  }

  /** Returns a span with the new words, or null. */
  @Nullable Node apply(Node span) {
    if (span instanceof CodedSpan coded) {
      return plan(coded, 0, changes.size()) && staysCoded(coded)
          ? write(coded, 0, changes.size())
          : null;
    }
    return span instanceof SplitSpan split ? apply(split) : null;
  }

  private @Nullable Node apply(SplitSpan split) {
    Node[] parts = split.copyParts();
    int bytes = 0;
    for (int chunk = 0, to = 0; chunk < parts.length; chunk++) {
      int from = to;
      to = changes.end(from, Entries.ROWS * (chunk + 1));
      if (from < to) {
        if (!(parts[chunk] instanceof CodedSpan part && plan(part, from, to))) {
          return null;
        }
        parts[chunk] = write(part, from, to);
      }
      bytes += parts[chunk] instanceof CodedSpan part ? part.wordBytes() : 0;
    }
    return Forms.isSplit(bytes) ? SplitSpan.of(split.must, parts) : null;
  }

  private boolean staysCoded(CodedSpan old) {
    int bytes = Forms.wordBytes(codes, rawWords, old.flatTiles);
    return !Forms.isSplit(bytes)
        && Forms.isCoded(
            old.open(),
            table.hasFullWords(0, table.size()),
            bytes,
            Forms.leastChars(codes, rawWords, old.flatTiles));
  }

  /**
   * Works out the new tables and sizes for some changes. Returns false if a tile changes its form.
   */
  private boolean plan(CodedSpan old, int from, int to) {
    table.clear();
    for (int rank = 0; rank < Long.bitCount(old.open()); rank++) {
      table.add(old.openWords(rank), old.fullWords(rank), old.members(rank));
    }
    codes = old.codes();
    rawWords = old.rawWords;
    for (int at = from, end; at < to; at = end) {
      int tile = changes.row(at) >>> Blocks.SPAN;
      end = changes.end(at, (tile + 1) << Blocks.SPAN);
      if (!Blocks.has(old.open(), tile) || !planTile(old, tile, at, end)) {
        return false;
      }
    }
    return true;
  }

  private boolean planTile(CodedSpan old, int tile, int from, int to) {
    int rank = old.rank(tile);
    boolean isFlat = Blocks.has(old.flatTiles, tile);
    long open = table.openWords(rank);
    long full = table.fullWords(rank);
    int members = table.members(rank);
    for (int at = from; at < to; at++) {
      long bit = 1L << (changes.row(at) >>> Blocks.TILE);
      long before = old.word(changes.row(at));
      long word = changes.word(at);
      open = word == 0 || word == -1L ? open & ~bit : open | bit;
      full = word == -1L ? full | bit : full & ~bit;
      members += Long.bitCount(word) - Long.bitCount(before);
      if (!isFlat && WordCodes.isRaw(word) != WordCodes.isRaw(before)) {
        rawWords += WordCodes.isRaw(word) ? 1 : -1;
      }
    }
    codes += isFlat ? 0 : Long.bitCount(open) - Long.bitCount(table.openWords(rank));
    table.set(rank, open, full, members);
    return members > 0
        && full != -1L
        && ((isFlat
                ? surelyStaysFlat(old, tile, to - from)
                : surelyStaysCoded(old, rank, to - from))
            || isFlat == willBeFlat(old, tile, from, to));
  }

  /** The first few words of a dense tile have enough edges, whatever some changes take away. */
  private boolean surelyStaysFlat(CodedSpan old, int tile, int changed) {
    int members = table.members(old.rank(tile));
    int edges = -63 * changed;
    for (int i = 0, first = old.flatOffset(tile); i < 16; i++) {
      edges += WordCodes.edges(old.flatWord(first + i));
    }
    return Forms.isFlat(0, 0, Math.min(members, edges));
  }

  private boolean surelyStaysCoded(CodedSpan old, int rank, int changed) {
    int open = Long.bitCount(table.openWords(rank));
    int members = table.members(rank);
    // A raw word has three members or more.
    if (!Forms.isFlat(open, members / 3, members)) {
      return true;
    }
    int raws = changed;
    for (int i = old.firstCode(rank), end = i + Long.bitCount(old.openWords(rank)); i < end; i++) {
      raws += old.charAt(i) / WordCodes.RAW;
    }
    return !Forms.isFlat(open, raws, members);
  }

  private boolean willBeFlat(CodedSpan old, int tile, int from, int to) {
    if (Blocks.has(old.flatTiles, tile)) {
      for (int i = 0, first = old.flatOffset(tile); i < 64; i++) {
        tileWords[i] = old.flatWord(first + i);
      }
    } else {
      Arrays.fill(tileWords, 0);
      old.orInto(tile, tileWords, 0);
    }
    for (int at = from; at < to; at++) {
      tileWords[changes.row(at) >>> Blocks.TILE & 63] = changes.word(at);
    }
    int rank = old.rank(tile);
    // An empty word counts for nothing.
    Words.fill(tileWords, 0, table.fullWords(rank), 0);
    measured.measure(table.openWords(rank), table.fullWords(rank), tileWords, 0, 64);
    return measured.isFlat;
  }

  private CodedSpan write(CodedSpan old, int from, int to) {
    ResidentCodes.Draft draft =
        new ResidentCodes.Draft(
            old.may, old.must, old.flatTiles, old.copyFlatWords(), codes, rawWords, table, 0);
    oldCode = 0;
    oldRaw = 0;
    code = 0;
    raw = 0;
    for (int at = from; at < to; at++) {
      int tile = changes.row(at) >>> Blocks.SPAN;
      int i = changes.row(at) >>> Blocks.TILE & 63;
      if (Blocks.has(old.flatTiles, tile)) {
        draft.flatWords[old.flatOffset(tile) + i] = changes.word(at);
        continue;
      }
      int rank = old.rank(tile);
      long wasOpen = old.openWords(rank);
      copyCodes(old, old.firstCode(rank) + Long.bitCount(wasOpen & ((1L << i) - 1)), draft);
      if (Blocks.has(wasOpen, i)) {
        oldRaw += old.charAt(oldCode++) / WordCodes.RAW;
      }
      if (Blocks.has(table.openWords(rank), i)) {
        raw =
            WordCodes.encode(
                changes.words.array(), at, at + 1, draft.chars, code++, draft.longs, raw);
      }
    }
    copyCodes(old, old.codes(), draft);
    return draft.finish();
  }

  /** Copies the old codes up to an index, and their raw words, which may have moved. */
  private void copyCodes(CodedSpan old, int end, ResidentCodes.Draft draft) {
    int moved = raw - oldRaw;
    int shift = code - oldCode;
    int raws = 0;
    char[] target = draft.chars;
    for (int i = oldCode; i < end; i++) {
      int own = old.charAt(i);
      int isRaw = own / WordCodes.RAW;
      target[i + shift] = (char) (own + (moved & -isRaw));
      raws += isRaw;
    }
    for (int k = 0; k < raws; k++) {
      draft.longs[raw + k] = old.longAt(oldRaw + k);
    }
    oldCode = end;
    code = end + shift;
    oldRaw += raws;
    raw += raws;
  }
}
