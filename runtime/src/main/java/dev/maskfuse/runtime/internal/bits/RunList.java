package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Sorted, disjoint, non-adjacent runs of rows below 2<sup>32</sup>, each packed in one long.
 *
 * <p>Runs that arrive in order go on the end of one array, the tail. A run out of order cuts the
 * tail into short chunks, so that it and later ones each rewrite only a chunk. Reading changes
 * nothing.
 */
public final class RunList {
  private static final long[] NONE = {};

  /** The most runs in a chunk: 1 KB to copy for each insertion. */
  private static final int MAX_CHUNK = 128;

  /** The runs before the tail, in full, non-empty arrays. */
  private List<long[]> chunks = Collections.emptyList();

  private long[] tail = NONE;
  private int tailSize;

  /** The number of runs in {@link #chunks}. */
  private int chunked;

  private long rows;

  /** The end of the last run. */
  private long reached = -1;

  /** Creates an empty list. */
  public RunList() {}

  /** Adopts packed runs that keep the invariant. */
  RunList(long[] runs, int size) {
    tail = size < runs.length / 2 ? Arrays.copyOf(runs, size) : runs;
    tailSize = size;
    reached = size == 0 ? -1 : end(runs[size - 1]);
    rows = rows(runs, size);
  }

  /** Returns the rows {@code [start, end)} as the first above the last, 32 bits each. */
  public static long pack(long start, long end) {
    return start << 32 | (end - 1);
  }

  /** Returns the first row of a packed run. */
  public static long start(long run) {
    return run >>> 32;
  }

  /** Returns the row after a packed run. */
  public static long end(long run) {
    return (run & 0xFFFF_FFFFL) + 1;
  }

  /** Adds the rows {@code [start, end)}, where {@code start < end}. */
  public void add(long start, long end) {
    if (start > reached) {
      if (tailSize == tail.length) {
        tail = tailSize == 0 ? new long[2] : Arrays.copyOf(tail, grown());
      }
      tail[tailSize++] = pack(start, end);
      rows += end - start;
    } else if (tailSize > 0 && start >= start(tail[tailSize - 1])) {
      tail[tailSize - 1] = pack(start(tail[tailSize - 1]), Math.max(end, reached));
      rows += Math.max(0, end - reached);
    } else {
      insert(start, end);
    }
    reached = Math.max(reached, end);
  }

  /** Adds a run if it is not empty, lies clear after the others, and needs no more room. */
  public boolean tryAppend(long start, long end) {
    if (start <= reached || start >= end || tailSize >= tail.length) {
      return false;
    }
    tail[tailSize++] = pack(start, end);
    rows += end - start;
    reached = end;
    return true;
  }

  /** Short lists grow faster, since copying is most of their cost. */
  private int grown() {
    return LongList.capacity(tailSize + 1L, (tailSize < 2048 ? 8L : 2L) * tailSize);
  }

  private void insert(long start, long end) {
    sealTail();
    // The new run replaces all that overlap or touch it: from run i of one chunk to j of another.
    int first = Math.min(firstChunkPast(start - 1), chunks.size() - 1);
    int last = Math.max(first, Math.min(firstChunkPast(end), chunks.size() - 1));
    long[] before = chunks.get(first);
    long[] after = chunks.get(last);
    int i = firstRunPast(before, before.length, start - 1);
    int j = firstRunPast(after, after.length, end);
    long from = i < before.length ? Math.min(start, start(before[i])) : start;
    long to = j < after.length && start(after[j]) <= end ? end(after[j++]) : end;

    long[] merged = Arrays.copyOf(before, i + 1 + after.length - j);
    merged[i] = pack(from, to);
    System.arraycopy(after, j, merged, i + 1, after.length - j);
    replace(first, last, merged);
  }

  /** Removes a row that is in a run. */
  public void remove(long row) {
    sealTail();
    int chunk = firstChunkPast(row);
    long[] runs = chunks.get(chunk);
    int i = firstRunPast(runs, runs.length, row);
    assert start(runs[i]) <= row;
    boolean leavesHead = start(runs[i]) < row;
    boolean leavesRest = row + 1 < end(runs[i]);
    int next = i + (leavesHead ? 1 : 0) + (leavesRest ? 1 : 0);
    long[] left = Arrays.copyOf(runs, next + runs.length - i - 1);
    if (leavesHead) {
      left[i] = pack(start(runs[i]), row);
    }
    if (leavesRest) {
      left[next - 1] = pack(row + 1, end(runs[i]));
    }
    System.arraycopy(runs, i + 1, left, next, runs.length - i - 1);
    replace(chunk, chunk, left);
    long[] last = chunks.isEmpty() ? NONE : chunks.get(chunks.size() - 1);
    reached = last.length == 0 ? -1 : end(last[last.length - 1]);
  }

  /** Puts any number of runs in place of the chunks from {@code first} to {@code last}. */
  private void replace(int first, int last, long[] runs) {
    for (int chunk = first; chunk <= last; chunk++) {
      long[] old = chunks.get(chunk);
      chunked -= old.length;
      rows -= rows(old, old.length);
    }
    chunked += runs.length;
    rows += rows(runs, runs.length);
    if (first == last && runs.length > 0 && runs.length <= MAX_CHUNK) {
      chunks.set(first, runs);
    } else {
      chunks.subList(first, last + 1).clear();
      chunks.addAll(first, cut(runs));
    }
  }

  private static long rows(long[] runs, int size) {
    long rows = 0;
    for (int i = 0; i < size; i++) {
      rows += end(runs[i]) - start(runs[i]);
    }
    return rows;
  }

  /** Joins the tail to the last chunk before cutting, so that tiny chunks do not pile up. */
  private void sealTail() {
    if (tailSize == 0) {
      return;
    }
    long[] last = chunks.isEmpty() ? NONE : chunks.remove(chunks.size() - 1);
    long[] joined = Arrays.copyOf(last, last.length + tailSize);
    System.arraycopy(tail, 0, joined, last.length, tailSize);
    chunks = chunks.isEmpty() ? new ArrayList<>() : chunks;
    chunks.addAll(cut(joined));
    chunked += tailSize;
    tail = NONE;
    tailSize = 0;
  }

  private static List<long[]> cut(long[] runs) {
    long pieces = (runs.length + MAX_CHUNK - 1L) / MAX_CHUNK;
    List<long[]> cut = new ArrayList<>();
    for (long piece = 0; piece < pieces; piece++) {
      int from = (int) (piece * runs.length / pieces);
      cut.add(Arrays.copyOfRange(runs, from, (int) ((piece + 1) * runs.length / pieces)));
    }
    return cut;
  }

  /** Returns the first chunk with a run that ends past a row; the tail comes after them all. */
  private int firstChunkPast(long row) {
    int lo = 0;
    for (int hi = chunks.size(); lo < hi; ) {
      int mid = (lo + hi) >>> 1;
      long[] chunk = chunks.get(mid);
      if (end(chunk[chunk.length - 1]) > row) {
        hi = mid;
      } else {
        lo = mid + 1;
      }
    }
    return lo;
  }

  private static int firstRunPast(long[] runs, int size, long row) {
    int lo = 0;
    for (int hi = size; lo < hi; ) {
      int mid = (lo + hi) >>> 1;
      if (end(runs[mid]) > row) {
        hi = mid;
      } else {
        lo = mid + 1;
      }
    }
    return lo;
  }

  /** Returns whether a row is in a run. */
  public boolean contains(long row) {
    int chunk = firstChunkPast(row);
    long[] runs = chunk < chunks.size() ? chunks.get(chunk) : tail;
    int size = chunk < chunks.size() ? runs.length : tailSize;
    int i = firstRunPast(runs, size, row);
    return i < size && start(runs[i]) <= row;
  }

  /** Passes the runs, clipped to {@code [from, to)}, to {@code action}. */
  public void forEach(long from, long to, RunConsumer action) {
    boolean more = from < to;
    for (int chunk = firstChunkPast(from); more && chunk < chunks.size(); chunk++) {
      more = forEach(chunks.get(chunk), chunks.get(chunk).length, from, to, action);
    }
    if (more) {
      forEach(tail, tailSize, from, to, action);
    }
  }

  private static boolean forEach(long[] runs, int size, long from, long to, RunConsumer action) {
    for (int i = from == 0 ? 0 : firstRunPast(runs, size, from); i < size; i++) {
      if (start(runs[i]) >= to) {
        return false;
      }
      action.accept(Math.max(from, start(runs[i])), Math.min(to, end(runs[i])));
    }
    return true;
  }

  /** Returns the rows in {@code [from, to)}. */
  public long count(long from, long to) {
    if (from == 0 && to >= reached) {
      return rows;
    }
    long[] count = {0};
    forEach(from, to, (start, end) -> count[0] += end - start);
    return count[0];
  }

  /** Returns whether there is no run. */
  public boolean isEmpty() {
    return reached < 0;
  }

  /** Returns whether there is one run, of every row below 2<sup>32</sup>. */
  public boolean isWhole() {
    long[] first = chunks.isEmpty() ? tail : chunks.get(0);
    return !isEmpty() && first[0] == pack(0, Plane.MAX_LENGTH);
  }

  /** Returns the number of runs. */
  public int size() {
    return chunked + tailSize;
  }

  /** Returns the packed runs without copying them, so the list must not change meanwhile. */
  public LongStream stream() {
    return LongStream.concat(
        chunks.stream().flatMapToLong(LongStream::of), Arrays.stream(tail, 0, tailSize));
  }

  /**
   * Returns an array that starts with the {@link #size} packed runs. Callers must not change it.
   */
  public long[] packed() {
    if (chunks.isEmpty()) {
      return tail;
    }
    LongList all = new LongList();
    chunks.forEach(chunk -> all.addAll(chunk, 0, chunk.length));
    all.addAll(tail, 0, tailSize);
    return all.array();
  }

  /** Returns an independent copy. */
  public RunList copy() {
    int size = size();
    return new RunList(Arrays.copyOf(packed(), size), size);
  }
}
