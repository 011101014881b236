package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.gt;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.ConstantScoreWeight;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;

/** A mask is a clause of Lucene's own queries, over an index of several segments. */
class LuceneCursorTest {
  private static final int DOCUMENTS = 30_000;

  private final Random random = new Random(1);
  private final Plane hidden = RandomRows.plane(DOCUMENTS, 0.3, random);
  private final int[] prices = random.ints(DOCUMENTS, 0, 100).toArray();
  private final Mask wanted = gt(IntLane.of(prices), 80).andNot(hidden);

  private static final class CursorIterator extends DocIdSetIterator {
    private final RowCursor cursor;
    private final int base;
    private final long cost;
    private int doc = -1;

    CursorIterator(Mask mask, LeafReaderContext segment) {
      base = segment.docBase;
      cost = segment.reader().maxDoc();
      cursor = mask.and(Masks.range(base, base + cost)).cursor();
    }

    @Override
    public int nextDoc() {
      return moveTo(cursor.next());
    }

    @Override
    public int advance(int target) {
      return moveTo(cursor.advance((long) base + target));
    }

    private int moveTo(long row) {
      doc = row < 0 ? NO_MORE_DOCS : (int) (row - base);
      return doc;
    }

    @Override
    public int docID() {
      return doc;
    }

    @Override
    public long cost() {
      return cost;
    }
  }

  private static final class MaskQuery extends Query {
    private final Mask mask;

    MaskQuery(Mask mask) {
      this.mask = mask;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
      return new ConstantScoreWeight(this, boost) {
        @Override
        public Scorer scorer(LeafReaderContext segment) {
          return new ConstantScoreScorer(this, score(), mode, new CursorIterator(mask, segment));
        }

        @Override
        public boolean isCacheable(LeafReaderContext segment) {
          return false;
        }
      };
    }

    @Override
    public void visit(QueryVisitor visitor) {
      visitor.visitLeaf(this);
    }

    @Override
    public String toString(String field) {
      return mask.toString();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof MaskQuery that && mask.equals(that.mask);
    }

    @Override
    public int hashCode() {
      return mask.hashCode();
    }
  }

  @Test
  void luceneCombinesACursorWithItsOwnPostings() throws IOException {
    try (Directory directory = index();
        DirectoryReader reader = DirectoryReader.open(directory)) {
      assertEquals(3, reader.leaves().size());
      IndexSearcher searcher = new IndexSearcher(reader);
      IntPredicate inMask = doc -> prices[doc] > 80 && !hidden.contains(doc);
      assertHits(inMask, searcher, new MaskQuery(wanted));
      for (int divisor : new int[] {2, 5_003}) {
        IntPredicate inTerm = doc -> doc % divisor == 0;
        assertHits(inTerm.and(inMask), searcher, both(divisor, BooleanClause.Occur.FILTER));
        assertHits(
            inTerm.and(inMask.negate()), searcher, both(divisor, BooleanClause.Occur.MUST_NOT));
      }
    }
  }

  private Query both(int divisor, BooleanClause.Occur occur) {
    return new BooleanQuery.Builder()
        .add(new TermQuery(new Term("by" + divisor, "true")), BooleanClause.Occur.MUST)
        .add(new MaskQuery(wanted), occur)
        .build();
  }

  private static void assertHits(IntPredicate expected, IndexSearcher searcher, Query query)
      throws IOException {
    assertArrayEquals(
        IntStream.range(0, DOCUMENTS).filter(expected).toArray(),
        Stream.of(searcher.search(query, DOCUMENTS, Sort.INDEXORDER).scoreDocs)
            .mapToInt(hit -> hit.doc)
            .toArray());
  }

  private static Directory index() throws IOException {
    Directory directory = new ByteBuffersDirectory();
    try (IndexWriter writer =
        new IndexWriter(
            directory,
            new IndexWriterConfig()
                .setMergePolicy(NoMergePolicy.INSTANCE)
                .setMaxBufferedDocs(11_000))) {
      for (int doc = 0; doc < DOCUMENTS; doc++) {
        Document document = new Document();
        document.add(new StringField("by2", String.valueOf(doc % 2 == 0), Field.Store.NO));
        document.add(new StringField("by5003", String.valueOf(doc % 5_003 == 0), Field.Store.NO));
        writer.addDocument(document);
      }
    }
    return directory;
  }
}
