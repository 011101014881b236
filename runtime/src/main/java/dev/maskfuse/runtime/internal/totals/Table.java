package dev.maskfuse.runtime.internal.totals;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import dev.maskfuse.runtime.internal.serial.SerialForm;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one kind of {@link Totals}. Kryo streams and registrations name this class, so it can be
 * neither renamed nor moved.
 */
@DefaultSerializer(KryoForm.OfTotals.class)
public final class Table implements OwnTotals {
  /**
   * The most groups, and the most distinct values of one aggregate, in a table or in all the parts
   * of a merge. A hash table has two slots for each.
   */
  public static final int MAX_SIZE = 500_000_000;

  private static final long serialVersionUID = 1;

  public final transient Tuples keys;
  public final transient List<Measure> measures;

  /** Takes groups, which must be in order unless the table is only to be merged. */
  public Table(Tuples keys, List<Measure> measures) {
    this.keys = keys;
    this.measures = measures;
  }

  static int checkSize(long size) {
    if (size > MAX_SIZE) {
      throw new IllegalStateException(
          "Totals, or the parts of a merge together, can hold %s groups, and as many distinct values for each aggregate"
              .formatted(MAX_SIZE));
    }
    return (int) size;
  }

  /**
   * Sorts and merges the groups of some parts. The sums are not yet {@linkplain #checked checked}.
   */
  public static Table merge(List<? extends Totals> totals) {
    List<Table> parts =
        totals.stream().map(part -> (Table) Objects.requireNonNull(part, "totals")).toList();
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("There are no totals to merge");
    }
    String columns = parts.get(0).columns();
    for (Table part : parts) {
      if (!part.columns().equals(columns)) {
        throw new IllegalArgumentException(
            "Totals of %s cannot merge with those of %s".formatted(columns, part.columns()));
      }
    }
    Tuples.Union union = Tuples.union(parts.stream().map(part -> part.keys).toList());
    Merger merger = new Merger(union);
    return new Table(
        union.tuples(),
        IntStream.range(0, parts.get(0).measures.size())
            .mapToObj(i -> merger.merge(parts.stream().map(part -> part.measures.get(i)).toList()))
            .toList());
  }

  /** Describes the kinds of its keys and aggregates. */
  private String columns() {
    Stream<String> values =
        measures.stream()
            .map(
                measure ->
                    measure instanceof Measure.Count
                        ? "count"
                        : measure.statistic().method + "(" + name(measure.type()) + ")");
    return values.toList()
        + " by "
        + keys.columns().stream().map(column -> name(column.type())).toList();
  }

  private static String name(Type type) {
    return type.name().toLowerCase(Locale.ROOT);
  }

  /**
   * Returns this table.
   *
   * @throws ArithmeticException if a sum does not fit a long
   */
  public Table checked() {
    for (int i = 0; i < measures.size(); i++) {
      if (measures.get(i) instanceof Measure.Numeric sum && sum.statistic() == Statistic.SUM) {
        int group = sum.totals().firstOverflow();
        if (group >= 0) {
          throw new ArithmeticException(
              "Aggregate %s, a sum, does not fit a long%s"
                  .formatted(
                      i, keyCount() == 0 ? "" : " in the group " + TableText.keys(this, group)));
        }
      }
    }
    return this;
  }

  /** Returns its groups and distinct values, which the cost of a merge follows. */
  public long entries() {
    return size()
        + measures.stream()
            .mapToLong(
                measure ->
                    measure instanceof Measure.Distinct distinct ? distinct.pairs().size() : 0)
            .sum();
  }

  @Override
  public int size() {
    return keys.size();
  }

  @Override
  public int keyCount() {
    return keys.columns().size();
  }

  @Override
  public int valueCount() {
    return measures.size();
  }

  @Override
  public @Nullable Object key(int group, int k) {
    return keys.columns().get(index("key", k, keyCount())).get(index("group", group, size()));
  }

  @Override
  public @Nullable Number value(int group, int i) {
    return measures.get(index("aggregate", i, valueCount())).value(index("group", group, size()));
  }

  private static int index(String what, int index, int count) {
    if (index < 0 || index >= count) {
      throw new IndexOutOfBoundsException(
          "There is no %s %s: the totals have %s".formatted(what, index, count));
    }
    return index;
  }

  @Override
  public Totals merge(Totals other) {
    return Totals.mergeAll(List.of(this, Objects.requireNonNull(other, "other")));
  }

  /** Returns a group's keys and then its values. */
  List<@Nullable Object> row(int group) {
    List<@Nullable Object> cells = new ArrayList<>();
    keys.columns().forEach(column -> cells.add(column.get(group)));
    measures.forEach(measure -> cells.add(measure.value(group)));
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Table that
        && size() == that.size()
        && columns().equals(that.columns())
        && IntStream.range(0, size()).allMatch(group -> row(group).equals(that.row(group)));
  }

  @Override
  public int hashCode() {
    return IntStream.range(0, size()).reduce(0, (hash, group) -> 31 * hash + row(group).hashCode());
  }

  @Override
  public String toString() {
    return TableText.of(this);
  }

  private Object writeReplace() {
    return SerialForm.of(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw SerialForm.bypassed();
  }
}
