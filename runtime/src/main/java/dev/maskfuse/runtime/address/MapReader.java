package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RunList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.function.LongConsumer;

/** The ways to iterate over an address map. Without lengths, no fragment may be open-ended. */
final class MapReader {
  private MapReader() {}

  /** Returns lengths that clip nothing, having checked that no fragment needs a real one. */
  static FragmentLengths ownLengths(Fragments fragments) {
    for (Fragments.Entry entry = fragments.first; entry != null; entry = entry.next) {
      if (entry.rows.open) {
        throw new IllegalStateException(
            "Fragment %s is Full or open-ended, so its rows depend on its length. Pass"
                    .formatted(entry.fragment)
                + " FragmentLengths, or resolve the map.");
      }
    }
    return fragment -> Plane.MAX_LENGTH;
  }

  static long length(FragmentLengths lengths, long fragment) {
    long length = lengths.length(fragment);
    if (length < 0 || length > Plane.MAX_LENGTH) {
      throw new IllegalArgumentException(
          "The length of fragment %s is %s, outside [0, 2^32]".formatted(fragment, length));
    }
    return length;
  }

  static void forEachRun(Fragments fragments, FragmentLengths lengths, FragmentRunConsumer action) {
    int version = fragments.version;
    for (Fragments.Entry entry = fragments.first; entry != null; entry = entry.next) {
      long fragment = entry.fragment;
      long length = length(lengths, fragment);
      if (length == Plane.MAX_LENGTH && entry.rows instanceof RunRows rows) {
        // For a few runs, a second callback would be most of the cost.
        long[] runs = rows.runs.packed();
        for (int i = 0, size = rows.runs.size(); i < size; i++) {
          action.accept(fragment, RunList.start(runs[i]), RunList.end(runs[i]));
          checkUnchanged(fragments, version);
        }
        continue;
      }
      entry.rows.forEachRun(
          0,
          length,
          (start, end) -> {
            action.accept(fragment, start, end);
            checkUnchanged(fragments, version);
          });
    }
  }

  /** Shares each fragment's rows, which is cheaper than a check for changes after every row. */
  static void forEachAddress(Fragments fragments, FragmentLengths lengths, LongConsumer action) {
    int version = fragments.version;
    for (Fragments.Entry entry = fragments.first; entry != null; entry = entry.next) {
      entry.rows.share().forEachRow(entry.fragment << 32, length(lengths, entry.fragment), action);
      checkUnchanged(fragments, version);
    }
  }

  private static void checkUnchanged(Fragments fragments, int version) {
    if (fragments.version != version) {
      throw new ConcurrentModificationException("The map changed during its own iteration");
    }
  }

  /** Passes on the runs within a range of addresses, as addresses, split at fragments. */
  static void forEachRun(Fragments fragments, long start, long end, RunConsumer action) {
    for (Fragments.Entry entry = fragments.from(RowAddress.fragment(start));
        entry != null && RowAddress.compare(entry.fragment << 32, end) < 0;
        entry = entry.next) {
      long base = entry.fragment << 32;
      entry.rows.forEachRun(
          firstOffset(entry.fragment, start),
          endOffset(entry.fragment, end),
          (from, to) -> action.accept(base + from, base + to));
    }
  }

  /** Returns where a range of addresses starts in a fragment that it touches. */
  static long firstOffset(long fragment, long start) {
    return fragment == RowAddress.fragment(start) ? RowAddress.offset(start) : 0;
  }

  /** Returns where a range of addresses ends in a fragment that it touches. */
  static long endOffset(long fragment, long end) {
    return fragment == RowAddress.fragment(end) ? RowAddress.offset(end) : Plane.MAX_LENGTH;
  }

  static Iterator<FragmentRun> runs(Fragments fragments, FragmentLengths lengths) {
    Iterator<Fragments.Entry> entries = fragments.copy().stream().iterator();
    return new Iterator<>() {
      private long fragment;
      private Iterator<Run> runs = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (!runs.hasNext() && entries.hasNext()) {
          Fragments.Entry entry = entries.next();
          fragment = entry.fragment;
          runs = entry.rows.runs(length(lengths, fragment));
        }
        return runs.hasNext();
      }

      @Override
      public FragmentRun next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        Run run = runs.next();
        return new FragmentRun(fragment, run.start(), run.end());
      }
    };
  }

  static PrimitiveIterator.OfLong addresses(Iterator<FragmentRun> runs) {
    return new PrimitiveIterator.OfLong() {
      private long next;
      private long end;

      @Override
      public boolean hasNext() {
        return next != end || runs.hasNext();
      }

      @Override
      public long nextLong() {
        if (next == end) {
          FragmentRun run = runs.next();
          next = (run.fragment() << 32) + run.start();
          end = (run.fragment() << 32) + run.end();
        }
        return next++;
      }
    };
  }
}
