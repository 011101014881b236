package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.Aligner;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.OperandReader;
import dev.maskfuse.runtime.internal.tree.RankCursor;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Keeps the bits at a plane's members. */
public final class Filter {
  /**
   * Below this many kept rows for each run, a search for each row beats a pass over the runs. Set
   * by {@code RunEndBench}.
   */
  private static final double SEARCH_BELOW = 0.5;

  private Filter() {}

  /** Filters by a plane of the same length. */
  public static Bits of(Bits bits, Plane keep) {
    long kept = keep.count();
    if (bits instanceof ConstantBits constant) {
      return new ConstantBits(constant.value(), kept);
    }
    if (bits instanceof RunBits runs) {
      return kept < SEARCH_BELOW * runs.runCount()
          ? searchRows(runs, keep, kept)
          : scanRuns(runs, keep, kept);
    }
    return compressWords(((PlaneBits) bits).seekable(), keep, kept);
  }

  private static Bits searchRows(RunBits bits, Plane keep, long kept) {
    long[] words = new long[Words.needed(kept)];
    keep.forEachRun(
        new RunConsumer() {
          private int run;
          private long position;

          @Override
          public void accept(long start, long end) {
            for (long row = start; row < end; row++, position++) {
              run = bits.ends.findFrom(bits.offset + row, run);
              words[WordOutput.index(position)] |= (bits.valueOf(run) ? 1L : 0) << position;
            }
          }
        });
    return new PlaneBits(Plane.of(words, kept));
  }

  /** A run's new ends are the ranks of its old ones. */
  private static Bits scanRuns(RunBits bits, Plane keep, long kept) {
    RankCursor ranks = new RankCursor(keep);
    RunEncoder result = new RunEncoder();
    result.expect(bits.runCount());
    bits.forEachRun(
        0,
        bits.length(),
        (start, end) -> {
          long from = ranks.rank(start);
          long to = ranks.rank(end);
          if (from < to) {
            result.addRun(from, to);
          }
        });
    return result.build(kept);
  }

  private static Bits compressWords(PlaneBits bits, Plane keep, long kept) {
    TreeBuilder tree = new TreeBuilder(kept);
    Aligner result = new Aligner(tree);
    OperandReader.read(
        Operand.of(keep, "keep"),
        new RowSink() {
          private long position;

          @Override
          public void addRun(long start, long end) {
            bits.read(start, end, result.shifted(position - start));
            position += end - start;
          }

          @Override
          public void addWord(long row, long word) {
            result.addWord(position, compress(bits.word(row), word));
            position += Long.bitCount(word);
          }
        });
    result.finish();
    return new PlaneBits(tree.build());
  }

  /** Moves the bits under a mask to the low end. {@code Long.compress} needs JDK 19. */
  private static long compress(long bits, long mask) {
    long result = 0;
    for (long rest = bits & mask; rest != 0; rest &= rest - 1) {
      result |= 1L << Long.bitCount(mask & (Long.lowestOneBit(rest) - 1));
    }
    return result;
  }
}
