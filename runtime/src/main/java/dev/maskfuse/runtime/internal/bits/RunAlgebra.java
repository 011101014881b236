package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;

/** Set operations on lists of runs, in time at most linear in the runs. */
public final class RunAlgebra {
  /** Searching for a run's place costs about as much as merging this many. */
  public static final long MERGE_RATIO = 32;

  private RunAlgebra() {}

  /** Returns the rows that are in both. */
  public static RunList and(RunList left, RunList right) {
    RunList fewer = left.size() <= right.size() ? left : right;
    RunList more = left.size() <= right.size() ? right : left;
    if (fewer.size() * MERGE_RATIO >= more.size()) {
      return merge(left, right);
    }
    RunList both = new RunList();
    RunConsumer add = both::add;
    fewer.forEach(0, Plane.MAX_LENGTH, (start, end) -> more.forEach(start, end, add));
    return both;
  }

  private static RunList merge(RunList left, RunList right) {
    long[] a = left.packed();
    long[] b = right.packed();
    int aSize = left.size();
    int bSize = right.size();
    long[] both = new long[aSize + bSize];
    int size = 0;
    for (int i = 0, j = 0; i < aSize && j < bSize; ) {
      long aEnd = RunList.end(a[i]);
      long bEnd = RunList.end(b[j]);
      long start = Math.max(RunList.start(a[i]), RunList.start(b[j]));
      long end = Math.min(aEnd, bEnd);
      if (start < end) {
        both[size++] = RunList.pack(start, end);
      }
      if (aEnd <= bEnd) {
        i++;
      } else {
        j++;
      }
    }
    return new RunList(both, size);
  }

  /** Returns the rows of {@code [0, length)} that are not in a list that lies within it. */
  public static RunList not(RunList list, long length) {
    long[] runs = list.packed();
    int runCount = list.size();
    long[] gaps = new long[runCount + 1];
    int size = 0;
    long start = 0;
    for (int i = 0; i <= runCount; i++) {
      long end = i < runCount ? RunList.start(runs[i]) : length;
      if (start < end) {
        gaps[size++] = RunList.pack(start, end);
      }
      start = i < runCount ? RunList.end(runs[i]) : length;
    }
    return new RunList(gaps, size);
  }
}
