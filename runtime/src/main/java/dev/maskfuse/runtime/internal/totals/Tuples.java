package dev.maskfuse.runtime.internal.totals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The keys of some groups, by column. Without columns the groups are all one. */
public record Tuples(List<KeyColumn> columns, int size) {
  /**
   * The distinct tuples of some parts, in order.
   *
   * @param targets for each part, the index among those of each of its own
   */
  record Union(Tuples tuples, List<int[]> targets) {}

  /** Takes columns of that size. */
  public Tuples {
    assert columns.stream().allMatch(column -> column.keys().length == size);
  }

  /** Returns whether the tuples are distinct and in order, given that any strings are. */
  public boolean ascend() {
    return IntStream.range(1, size).allMatch(group -> compare(group - 1, group) < 0);
  }

  private int compare(int left, int right) {
    int order = 0;
    for (int k = 0; order == 0 && k < columns.size(); k++) {
      order = columns.get(k).compare(left, right);
    }
    return order;
  }

  /** Takes one part or more with the same types, whose own tuples may be in any order. */
  static Union union(List<Tuples> parts) {
    List<KeyColumn> joined =
        IntStream.range(0, parts.get(0).columns.size())
            .mapToObj(
                k -> KeyColumn.concat(parts.stream().map(part -> part.columns.get(k)).toList()))
            .toList();
    int total = Table.checkSize(parts.stream().mapToLong(Tuples::size).sum());
    int[] order = IntStream.range(0, total).toArray();
    for (int k = joined.size() - 1; k >= 0; k--) {
      order = joined.get(k).sort(order);
    }
    Tuples all = new Tuples(joined, total);
    int[] targets = new int[total];
    int[] firsts = new int[total];
    int distinct = 0;
    for (int index : order) {
      if (distinct == 0 || all.compare(firsts[distinct - 1], index) != 0) {
        firsts[distinct++] = index;
      }
      targets[index] = distinct - 1;
    }
    int size = distinct;
    return new Union(
        new Tuples(joined.stream().map(column -> column.take(firsts, size)).toList(), size),
        split(targets, parts));
  }

  private static List<int[]> split(int[] targets, List<Tuples> parts) {
    List<int[]> split = new ArrayList<>();
    int at = 0;
    for (Tuples part : parts) {
      split.add(Arrays.copyOfRange(targets, at, at + part.size));
      at += part.size;
    }
    return split;
  }
}
