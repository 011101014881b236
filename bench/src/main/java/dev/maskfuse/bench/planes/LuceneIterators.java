package dev.maskfuse.bench.planes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.ConjunctionUtils;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.DisiPriorityQueue;
import org.apache.lucene.search.DisiWrapper;
import org.apache.lucene.search.DisjunctionDISIApproximation;
import org.apache.lucene.search.DocIdSet;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.RoaringDocIdSet;
import org.roaringbitmap.IntConsumer;

/**
 * Runs filters as Lucene's conjunction of disjunctions, over sets as its query cache holds them.
 */
final class LuceneIterators implements Engine {
  /** A scorer must have a weight, which nothing here reads. */
  private static final Weight WEIGHT =
      new MatchAllDocsQuery().createWeight(null, ScoreMode.COMPLETE_NO_SCORES, 1);

  private final DocIdSet[] sets;
  private final int length;
  private long total;

  LuceneIterators(Index index) {
    sets = LuceneSets.cached(index);
    length = Math.toIntExact(index.length());
  }

  @Override
  public long count(Filter filter) {
    return filter.sumOverParts(part -> visit(part, Long.MAX_VALUE, row -> {}));
  }

  @Override
  public int page(Filter filter, long[] page) {
    total = 0;
    return (int) visit(filter, page.length, row -> page[(int) total++] = row);
  }

  @Override
  public long sumOfRows(Filter filter) {
    total = 0;
    visit(filter, Long.MAX_VALUE, row -> total += row);
    return total;
  }

  @Override
  public Object keep(Filter filter) {
    RoaringDocIdSet.Builder kept = new RoaringDocIdSet.Builder(length);
    visit(filter, Long.MAX_VALUE, kept::add);
    return kept.build();
  }

  /** Returns the number of rows visited. */
  private long visit(Filter filter, long limit, IntConsumer action) {
    try {
      List<DocIdSetIterator> required = new ArrayList<>(filter.clauses.length);
      for (int[] clause : filter.clauses) {
        required.add(union(clause));
      }
      DocIdSetIterator rows =
          required.size() == 1 ? required.get(0) : ConjunctionUtils.intersectIterators(required);
      DocIdSetIterator excluded = union(filter.excluded);
      long size = 0;
      for (int row = rows.advance((int) filter.lo); row < filter.hi; row = rows.nextDoc()) {
        if ((excluded.docID() < row ? excluded.advance(row) : excluded.docID()) != row) {
          action.accept(row);
          if (++size == limit) {
            break;
          }
        }
      }
      return size;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DocIdSetIterator union(int[] clause) throws IOException {
    if (clause.length <= 1) {
      return clause.length == 0 ? DocIdSetIterator.empty() : sets[clause[0]].iterator();
    }
    DisiPriorityQueue queue = new DisiPriorityQueue(clause.length);
    for (int set : clause) {
      queue.add(
          new DisiWrapper(
              new ConstantScoreScorer(
                  WEIGHT, 0, ScoreMode.COMPLETE_NO_SCORES, sets[set].iterator())));
    }
    return new DisjunctionDISIApproximation(queue);
  }
}
