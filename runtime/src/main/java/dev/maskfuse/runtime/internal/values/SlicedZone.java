package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;
import java.nio.LongBuffer;

/**
 * A zone as unsigned <em>codes</em> in {@link Slices}. A code is a key's distance from a base, or
 * its index in a sorted dictionary, so that an interval of keys is an interval of codes.
 */
public final class SlicedZone extends Zone {
  /** The dictionary of a zone that has a base. */
  public static final LongBuffer NO_DICTIONARY = LongBuffer.allocate(0);

  /** Up to this many entries, counting the rows of each is quicker than decoding for a sum. */
  private static final int FEW_ENTRIES = 32;

  public final Slices slices;

  /** What a code is added to, if there is no dictionary. */
  public final long base;

  /** Distinct keys in ascending order, or none. */
  public final LongBuffer dictionary;

  /** Takes codes whose keys do not pass the greatest long, or the end of the dictionary. */
  public SlicedZone(Slices slices, long base, LongBuffer dictionary) {
    assert dictionary.limit() <= ZoneWriter.MAX_ENTRIES;
    this.slices = slices;
    this.base = base;
    this.dictionary = dictionary;
  }

  private long keyOf(long code) {
    return dictionary.limit() == 0 ? base + code : dictionary.get((int) code);
  }

  @Override
  public long key(long row) {
    return keyOf(slices.code(local(row)));
  }

  @Override
  public void read(long row, int count, long[] keys, Workspace space) {
    slices.read(row, Words.needed(count), keys, space);
    toKeys(keys, count);
  }

  @Override
  void gather(Picks picks, long[] keys, Workspace space) {
    slices.gather(picks, keys, space);
    toKeys(keys, picks.size);
  }

  private void toKeys(long[] codes, int count) {
    if (dictionary.limit() > 0) {
      for (int i = 0; i < count; i++) {
        codes[i] = dictionary.get((int) codes[i]);
      }
    } else if (base != 0) {
      for (int i = 0; i < count; i++) {
        codes[i] += base;
      }
    }
  }

  @Override
  public int intervalsPerRead() {
    return 16;
  }

  @Override
  public void between(Stretch stretch, long[] words, long min, long max, Workspace space) {
    long first;
    long last;
    if (dictionary.limit() > 0) {
      first = entriesBelow(min);
      last = (max == Long.MAX_VALUE ? dictionary.limit() : entriesBelow(max + 1)) - 1L;
    } else {
      first = min <= base ? 0 : distance(min);
      last = max < base ? -1 : distance(max);
    }
    last = Math.min(last, slices.greatestCode());
    if (first > last) {
      stretch.clear(words);
    } else {
      SliceScan.between(slices, stretch, words, first, last, space);
    }
  }

  private int entriesBelow(long key) {
    int below = 0;
    for (int step = Integer.highestOneBit(dictionary.limit()); step > 0; step /= 2) {
      below +=
          below + step <= dictionary.limit() && dictionary.get(below + step - 1) < key ? step : 0;
    }
    return below;
  }

  /** Returns the distance to a key from the base up, or more than any code if that overflows. */
  private long distance(long key) {
    return key - base < 0 ? Long.MAX_VALUE : key - base;
  }

  @Override
  public boolean lookUp(Stretch stretch, long[] words, byte[] table, long first, Workspace space) {
    if (dictionary.limit() == 0) {
      // Wherever a row's key lies in the table, its index is right modulo 2^32.
      slices.lookUp(stretch, words, table, (int) (base - first), space);
      return true;
    }
    for (int code = 0; code < dictionary.limit(); code++) {
      long index = dictionary.get(code) - first;
      space.entries[code] = index >= 0 && index < table.length ? table[(int) index] : 0;
    }
    slices.lookUp(stretch, words, space.entries, 0, space);
    return true;
  }

  @Override
  boolean sum(Stretch stretch, long[] words, IntegerSum sum, Workspace space) {
    if (dictionary.limit() == 0) {
      sum.add(base, stretch.count(words));
      sum.add(SliceTotals.sum(slices, stretch, words, space));
      return true;
    }
    if (dictionary.limit() > FEW_ENTRIES) {
      return false;
    }
    long[] own = space.keys;
    for (int code = 0; code < dictionary.limit(); code++) {
      System.arraycopy(words, stretch.from, own, stretch.from, stretch.size());
      SliceScan.between(slices, stretch, own, code, code, space);
      sum.add(dictionary.get(code), stretch.count(own));
    }
    return true;
  }

  @Override
  boolean extreme(
      Stretch stretch, long[] words, boolean greatest, KeyRange range, Workspace space) {
    long code = SliceTotals.extreme(slices, stretch, words, greatest, space);
    if (code >= 0) {
      range.offer(keyOf(code));
    }
    return true;
  }

  @Override
  void bound(long row, int count, KeyRange range, Workspace space) {
    range.offer(keyOf(slices.extreme(local(row), count, false, space)));
    range.offer(keyOf(slices.extreme(local(row), count, true, space)));
  }

  @Override
  long sizeInBytes() {
    return 32
        + (dictionary.limit() == 0 ? 0 : sizeInBytes(dictionary, Long.BYTES))
        + slices.sizeInBytes();
  }
}
