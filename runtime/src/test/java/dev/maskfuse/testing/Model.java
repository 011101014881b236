package dev.maskfuse.testing;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The tests' own set of rows, which shares no code with the product.
 *
 * @param edges ascending rows at which membership flips, starting from absent
 */
public record Model(long length, List<Long> edges) {
  public static Model of(long length, long... edges) {
    return new Model(length, LongStream.of(edges).boxed().toList());
  }

  /** Asks about each of the given rows, and takes the answer to hold until the next. */
  public static Model sample(long length, LongStream ascendingRows, LongPredicate member) {
    List<Long> edges = new ArrayList<>();
    ascendingRows.forEachOrdered(
        row -> {
          if (row < length && member.test(row) != (edges.size() % 2 == 1)) {
            edges.add(row);
          }
        });
    if (edges.size() % 2 == 1) {
      edges.add(length);
    }
    return new Model(length, edges);
  }

  /** Returns the rows that pass a test whose answer changes only at the edges of some models. */
  public static Model combine(List<Model> parts, LongPredicate member) {
    LongStream edges = parts.stream().flatMap(part -> part.edges.stream()).mapToLong(edge -> edge);
    return sample(parts.get(0).length, LongStream.concat(LongStream.of(0), edges).sorted(), member);
  }

  /** Returns the rows {@code [ends[0], ends[1])}. */
  public static Model ofRange(long length, long[] ends) {
    return ends[0] == ends[1] ? of(length) : of(length, ends);
  }

  public static Model ofRows(long length, LongPredicate member) {
    return sample(length, LongStream.range(0, length), member);
  }

  /** Reads a plane by its runs. Runs that are not maximal give a model equal to no other. */
  public static Model read(Plane plane) {
    List<Long> edges = new ArrayList<>();
    plane.forEachRun((start, end) -> edges.addAll(List.of(start, end)));
    return new Model(plane.length(), edges);
  }

  public boolean contains(long row) {
    int at = Collections.binarySearch(edges, row);
    return (at >= 0 ? at + 1 : -at - 1) % 2 == 1;
  }

  /** Returns {@link #contains} in a form that is quick for many rows. */
  public LongPredicate membership() {
    if (!isSmall()) {
      return this::contains;
    }
    BitSet bits = toBitSet();
    return row -> bits.get((int) row);
  }

  /** Returns whether there are few enough rows to visit each one. */
  public boolean isSmall() {
    return length <= 1 << 20;
  }

  public long count() {
    return count(0, length);
  }

  public long count(long lo, long hi) {
    long[] count = {0};
    forEachRun((start, end) -> count[0] += Math.max(0, Math.min(end, hi) - Math.max(start, lo)));
    return count[0];
  }

  public void forEachRun(RunConsumer action) {
    for (int i = 0; i < edges.size(); i += 2) {
      action.accept(edges.get(i), edges.get(i + 1));
    }
  }

  /** Returns the members, in order. */
  public long[] rows() {
    LongStream.Builder rows = LongStream.builder();
    forEachRun((start, end) -> LongStream.range(start, end).forEach(rows));
    return rows.build().toArray();
  }

  public BitSet toBitSet() {
    BitSet bits = new BitSet();
    forEachRun((start, end) -> bits.set((int) start, (int) end));
    return bits;
  }

  public long[] toWords() {
    return Arrays.copyOf(toBitSet().toLongArray(), (int) ((length + 63) / 64));
  }

  /** Returns the words with every bit past the length set, and perhaps a spare word. */
  public long[] toDirtyWords() {
    BitSet bits = toBitSet();
    bits.set((int) length, (int) (length + 63) / 64 * 64 + 64 * (edges.size() / 2 % 2));
    return Arrays.copyOf(bits.toLongArray(), (int) ((length + 63) / 64) + edges.size() / 2 % 2);
  }

  public RoaringBitmap toRoaring() {
    RoaringBitmap bitmap = new RoaringBitmap();
    forEachRun(bitmap::add);
    return bitmap;
  }

  @Override
  public String toString() {
    return "%s rows, %s edges from %s"
        .formatted(length, edges.size(), edges.subList(0, Math.min(12, edges.size())));
  }
}
