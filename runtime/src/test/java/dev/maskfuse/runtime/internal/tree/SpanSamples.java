package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Makes spans from their 4,096 words, which serve as the oracle. */
final class SpanSamples {
  static final int ROWS = 1 << 18;

  /** Every other row. */
  static final long STRIPES = 0x5555_5555_5555_5555L;

  private SpanSamples() {}

  static long[] words(LongPredicate member) {
    long[] words = new long[4_096];
    for (int row = 0; row < ROWS; row++) {
      words[row / 64] |= member.test(row) ? 1L << row : 0;
    }
    return words;
  }

  static long[] rows(int... rows) {
    long[] words = new long[4_096];
    for (int row : rows) {
      words[row / 64] |= 1L << row;
    }
    return words;
  }

  /** Gives all the words of the tiles {@code [from, to)} one value. */
  static long[] fill(long[] words, int from, int to, long word) {
    Arrays.fill(words, 64 * from, 64 * to, word);
    return words;
  }

  /** Returns the words of some tiles that have one value, and of others that are empty. */
  static long[] tiles(int from, int to, long word) {
    return fill(rows(), from, to, word);
  }

  static Node span(long[] words) {
    return span(Plane.of(words, ROWS));
  }

  static Node span(Plane plane) {
    return ((TreePlane) plane).span(0);
  }

  /** Returns lists, even where codes would be chosen. */
  static ListedSpan listed(long[] words) {
    Node span = span(words);
    return span instanceof CodedSpan coded ? ListedSpan.of(coded) : (ListedSpan) span;
  }

  /** Returns an open word of any kind: a bit, two bits, a run, a hole, or noise. */
  static long openWord(Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> 1L << random.nextInt(64);
      case 1 -> {
        long first = 1L << random.nextInt(64);
        yield first | 1L << random.nextInt(64);
      }
      case 2 -> -1L >>> (1 + random.nextInt(63)) << random.nextInt(64);
      case 3 -> ~(1L << random.nextInt(64));
      default -> (random.nextLong() | 1) & ~2L;
    };
  }

  /** Overwrites a tile with an open one, which is often near the point of being flat. */
  static void openTile(long[] words, int tile, Random random) {
    int kind = random.nextInt(4);
    int first = random.nextInt(50);
    int stripes = 3 + random.nextInt(4);
    int raw = 42 + random.nextInt(4);
    for (int i = 0; i < 64; i++) {
      words[64 * tile + i] =
          switch (kind) {
            case 0 -> i == first || random.nextInt(8) == 0 ? openWord(random) : 0;
            case 1 -> i >= first && i < first + stripes ? STRIPES : i >= 58 ? -1L : 0;
            case 2 -> i < raw ? 0b101010 : random.nextInt(4) == 0 ? -1L : 0;
            default -> i == first || random.nextInt(3) == 0 ? openWord(random) : -1L;
          };
    }
  }

  /** Returns everything that a span stores, for comparison with another. */
  static long[] layout(Node span) {
    LongStream.Builder all = LongStream.builder();
    describe(span, all);
    return all.build().toArray();
  }

  private static void describe(Node span, LongStream.Builder all) {
    all.add(span.may()).add(span.must()).add(span.storedCount(-1L, Blocks.SPAN));
    if (span instanceof CodedSpan coded) {
      all.add(coded.flatTiles).add(coded.rawWords);
      IntStream.range(0, coded.longCount()).forEach(i -> all.add(coded.longAt(i)));
      IntStream.range(0, coded.charCount()).forEach(i -> all.add(coded.charAt(i)));
      LongStream.of(coded.copyFlatWords()).forEach(all);
    } else if (span instanceof ListedSpan listed) {
      for (int chunk = 0; chunk < 4; chunk++) {
        all.add(listed.bound(chunk));
        listed.list(chunk).chars().forEach(all::add);
      }
    } else if (span instanceof SplitSpan) {
      for (int tile = 0; tile < 64; tile += 16) {
        describe(span.part(tile), all);
      }
    }
  }
}
