package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.bits.RadixOrder;
import dev.maskfuse.runtime.internal.lane.CodePoints;
import dev.maskfuse.runtime.internal.values.Keys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One key of each of some groups. Nothing changes it once it is made.
 *
 * @param keys which are 0 where they are null
 * @param strings what the keys index, if they are of that type
 */
@SuppressWarnings("ArrayRecordComponent") // The array is the record's own.
public record KeyColumn(Type type, long[] keys, BitSet nulls, List<String> strings) {
  /** Returns a column of integers without nulls. */
  public static KeyColumn of(long[] integers) {
    return new KeyColumn(Type.INTEGER, integers, new BitSet(), List.of());
  }

  @Nullable Object get(int group) {
    long key = keys[group];
    return nulls.get(group)
        ? null
        : switch (type) {
          case INTEGER -> Long.valueOf(key);
          case DOUBLE -> Double.valueOf(Keys.toDouble(key));
          case STRING -> strings.get((int) key);
          case BOOLEAN -> Boolean.valueOf(key != 0);
        };
  }

  /** Compares two groups, if any strings are in order. */
  int compare(int left, int right) {
    int order = Boolean.compare(nulls.get(left), nulls.get(right));
    return order != 0 ? order : Long.compare(keys[left], keys[right]);
  }

  /** Sorts some indexes of groups likewise, keeping the order of those that are equal. */
  int[] sort(int[] order) {
    int[] sorted = RadixOrder.refine(order, keys);
    if (nulls.isEmpty()) {
      return sorted;
    }
    long[] flags = new long[keys.length];
    nulls.stream().forEach(group -> flags[group] = 1);
    return RadixOrder.refine(sorted, flags);
  }

  /** Returns the keys of some groups. */
  KeyColumn take(int[] groups, int size) {
    long[] taken = new long[size];
    BitSet takenNulls = new BitSet();
    for (int i = 0; i < size; i++) {
      taken[i] = keys[groups[i]];
      if (nulls.get(groups[i])) {
        takenNulls.set(i);
      }
    }
    return new KeyColumn(type, taken, takenNulls, strings);
  }

  /**
   * Joins columns of one type end to end. The result has only the strings that are used, in order.
   */
  static KeyColumn concat(List<KeyColumn> parts) {
    long[] keys =
        new long[Table.checkSize(parts.stream().mapToLong(part -> part.keys.length).sum())];
    BitSet nulls = new BitSet();
    List<String> used = new ArrayList<>();
    int at = 0;
    for (KeyColumn part : parts) {
      int offset = at;
      part.nulls.stream().forEach(group -> nulls.set(offset + group));
      System.arraycopy(
          part.type == Type.STRING ? part.listStrings(used) : part.keys,
          0,
          keys,
          at,
          part.keys.length);
      at += part.keys.length;
    }
    int[] ranks = new int[used.size()];
    List<String> strings = CodePoints.sortDistinct(used, ranks);
    if (!used.isEmpty()) {
      Arrays.setAll(keys, group -> nulls.get(group) ? 0 : ranks[(int) keys[group]]);
    }
    return new KeyColumn(parts.get(0).type, keys, nulls, strings);
  }

  /** Adds the strings that it uses to a list, and returns its keys as indexes into that. */
  private long[] listStrings(List<String> list) {
    long[] indexes = new long[keys.length];
    long last = -1;
    for (int group : RadixOrder.of(keys)) {
      if (!nulls.get(group)) {
        if (keys[group] != last) {
          last = keys[group];
          list.add(strings.get((int) last));
        }
        indexes[group] = list.size() - 1L;
      }
    }
    return indexes;
  }
}
