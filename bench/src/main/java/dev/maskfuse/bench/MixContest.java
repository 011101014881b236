package dev.maskfuse.bench;

import com.googlecode.javaewah.EWAHCompressedBitmap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Many queries on a real index, in a shuffled order: one on each group of consecutive bitmaps, and
 * others on bitmaps drawn at random.
 */
public abstract class MixContest extends IndexContest {
  static final int QUERIES = 512;
  private static final int OPERANDS = 8;

  /** For each query, the indexes of its operands. */
  private int[][] operands = {};

  EWAHCompressedBitmap[] ewahs = {};

  /** Answers one query. */
  interface Query {
    long answer(int[] operands, long lo, long hi);
  }

  @Override
  void prepare() throws IOException {
    super.prepare();
    Random random = new Random(1);
    List<int[]> groups = new ArrayList<>();
    for (int i = 0; i < QUERIES; i++) {
      IntStream group =
          i + OPERANDS <= planes.length
              ? IntStream.range(i, i + OPERANDS)
              : random.ints(0, planes.length).distinct().limit(OPERANDS);
      groups.add(group.toArray());
    }
    Collections.shuffle(groups, random);
    operands = groups.toArray(int[][]::new);
    ewahs =
        Stream.of(bitmaps)
            .map(bitmap -> EWAHCompressedBitmap.bitmapOf(bitmap.toArray()))
            .toArray(EWAHCompressedBitmap[]::new);
  }

  /** Folds the answers. Each query is offered a different range, of half the rows. */
  final long overQueries(Query query) {
    long digest = 0;
    for (int i = 0; i < QUERIES; i++) {
      long lo = length * i / (2 * QUERIES);
      digest = 31 * digest + query.answer(operands[i], lo, lo + length / 2);
    }
    return digest;
  }
}
