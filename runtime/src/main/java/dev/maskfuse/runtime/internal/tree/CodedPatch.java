package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import org.jspecify.annotations.Nullable;

/**
 * Replaces some words of a coded or a split span, and copies the rest without decoding it. It
 * declines wherever a tile or the span might take another form, so its result is the very span that
 * a {@link SpanWriter} would make.
 */
final class CodedPatch {
  /** How many words of a flat tile are sampled. */
  private static final int SAMPLE = 11;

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
      long before = changes.oldWord(at);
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
                ? surelyStaysFlat(old, changes.row(from), to - from)
                : surelyStaysCoded(old, rank, to - from))
            || isFlat == willBeFlat(old, tile, from, to));
  }

  /**
   * In a dense tile a few words have enough edges, whatever some changes take away. Those around a
   * changed row are in the cache.
   */
  private boolean surelyStaysFlat(CodedSpan old, int row, int changed) {
    int tile = row >>> Blocks.SPAN;
    int members = table.members(old.rank(tile));
    int first =
        old.flatOffset(tile)
            + Math.max(0, Math.min(64 - SAMPLE, (row >>> Blocks.TILE & 63) - SAMPLE / 2));
    int edges = -63 * changed;
    for (int i = first; i < first + SAMPLE; i++) {
      edges += WordCodes.edges(old.flatWord(i));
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
    for (int i = 0; i < 64; i++) {
      tileWords[i] = old.word((tile << Blocks.SPAN) + 64 * i);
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
    char[] target = draft.chars;
    int first = code;
    code += end - oldCode;
    old.copyChars(oldCode, target, first, end - oldCode);
    oldCode = end;
    int last = oldRaw == old.rawWords ? -1 : code - 1;
    while (last >= first && target[last] < WordCodes.RAW) {
      last--;
    }
    if (last < first) {
      return;
    }
    int raws = target[last] - WordCodes.RAW + 1 - oldRaw;
    if (raw != oldRaw) {
      WordCodes.moveRawWords(target, first, last + 1, raw - oldRaw);
    }
    old.copyLongs(oldRaw, draft.longs, raw, raws);
    oldRaw += raws;
    raw += raws;
  }
}
