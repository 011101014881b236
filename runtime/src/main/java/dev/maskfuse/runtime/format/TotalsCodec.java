package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.totals.KeyColumn;
import dev.maskfuse.runtime.internal.totals.Measure;
import dev.maskfuse.runtime.internal.totals.Statistic;
import dev.maskfuse.runtime.internal.totals.Table;
import dev.maskfuse.runtime.internal.totals.Tally;
import dev.maskfuse.runtime.internal.totals.Tuples;
import dev.maskfuse.runtime.internal.totals.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The payload of totals. */
final class TotalsCodec {
  /** By their stored codes. */
  private static final List<Type> TYPES =
      List.of(Type.INTEGER, Type.DOUBLE, Type.STRING, Type.BOOLEAN);

  private static final List<Statistic> STATISTICS =
      List.of(
          Statistic.COUNT,
          Statistic.SUM,
          Statistic.MIN,
          Statistic.MAX,
          Statistic.MEAN,
          Statistic.COUNT_DISTINCT);

  private TotalsCodec() {}

  static void write(Table table, ByteSink out) {
    write(table.keys, out);
    out.varint(table.measures.size());
    for (Measure measure : table.measures) {
      out.u8(STATISTICS.indexOf(measure.statistic()));
      if (measure instanceof Measure.Count count) {
        out.longs(count.counts().values);
      } else if (measure instanceof Measure.Numeric numeric) {
        out.u8(TYPES.indexOf(numeric.type()));
        out.longs(numeric.counts().values);
        out.longs(numeric.totals().values);
        out.longs(numeric.totals().wraps);
      } else {
        write(((Measure.Distinct) measure).pairs(), out);
      }
    }
  }

  private static void write(Tuples tuples, ByteSink out) {
    out.varint(tuples.size());
    out.varint(tuples.columns().size());
    for (KeyColumn column : tuples.columns()) {
      out.u8(TYPES.indexOf(column.type()));
      if (column.type() == Type.STRING) {
        new StringCodec().write(column.strings(), out);
      }
      out.longs(column.keys());
      long[] nulls = column.nulls().toLongArray();
      out.varint(nulls.length);
      out.longs(nulls);
    }
  }

  static Totals read(ByteSource in) {
    int at = in.position();
    Tuples keys = readTuples(in);
    if (keys.columns().stream().anyMatch(column -> column.type() == Type.DOUBLE)) {
      throw in.malformed(at, "a key of the groups is a double");
    }
    List<Measure> measures = new ArrayList<>();
    for (long left = in.varint("the number of aggregates", in.remaining()); left > 0; left--) {
      measures.add(readMeasure(in, keys.size()));
    }
    try {
      return new Table(keys, List.copyOf(measures)).checked();
    } catch (ArithmeticException e) {
      throw in.malformed(at, "a sum does not fit a long");
    }
  }

  private static Tuples readTuples(ByteSource in) {
    int at = in.position();
    int size = (int) in.varint("the number of groups", Table.MAX_SIZE);
    List<KeyColumn> columns = new ArrayList<>();
    for (long left = in.varint("the number of keys", in.remaining()); left > 0; left--) {
      columns.add(readColumn(in, size));
    }
    Tuples tuples = new Tuples(List.copyOf(columns), size);
    if (columns.isEmpty() ? size != 1 : !tuples.ascend()) {
      throw in.malformed(at, "the keys do not ascend, or there are none and not one group");
    }
    return tuples;
  }

  private static KeyColumn readColumn(ByteSource in, int size) {
    int at = in.position();
    Type type = TYPES.get((int) in.varint("a type", TYPES.size() - 1L));
    List<String> strings = type == Type.STRING ? new StringCodec().read(in, false) : List.of();
    long[] keys = longs(in, size);
    BitSet nulls =
        BitSet.valueOf(longs(in, (int) in.varint("the words of the nulls", Words.needed(size))));
    long end = type == Type.STRING ? strings.size() : 2;
    boolean coded = type == Type.STRING || type == Type.BOOLEAN;
    if (nulls.length() > size
        || !IntStream.range(0, size)
            .allMatch(
                i -> nulls.get(i) ? keys[i] == 0 : !coded || (keys[i] >= 0 && keys[i] < end))) {
      throw in.malformed(at, "a key or a null is out of range");
    }
    return new KeyColumn(type, keys, nulls, strings);
  }

  private static Measure readMeasure(ByteSource in, int groups) {
    Statistic statistic =
        STATISTICS.get((int) in.varint("a kind of aggregate", STATISTICS.size() - 1L));
    if (!statistic.isNumeric()) {
      return statistic == Statistic.COUNT
          ? new Measure.Count(readCounts(in, groups))
          : readDistinct(in, groups);
    }
    Type type = TYPES.get((int) in.varint("a type of number", TYPES.indexOf(Type.DOUBLE)));
    Tally counts = readCounts(in, groups);
    Tally totals = new Tally(statistic, type);
    totals.values = longs(in, groups);
    totals.wraps = longs(in, totals.isIntegerSum() ? groups : 0);
    return new Measure.Numeric(statistic, type, counts, totals);
  }

  private static Tally readCounts(ByteSource in, int groups) {
    int at = in.position();
    Tally counts = new Tally(Statistic.COUNT, Type.INTEGER);
    counts.values = longs(in, groups);
    if (LongStream.of(counts.values).anyMatch(count -> count < 0)) {
      throw in.malformed(at, "a count is negative");
    }
    return counts;
  }

  private static Measure readDistinct(ByteSource in, int groups) {
    int at = in.position();
    Tuples pairs = readTuples(in);
    List<KeyColumn> columns = pairs.columns();
    if (columns.size() != 2
        || columns.get(0).type() != Type.INTEGER
        || !columns.stream().allMatch(column -> column.nulls().isEmpty())
        || LongStream.of(columns.get(0).keys()).anyMatch(group -> group < 0 || group >= groups)) {
      throw in.malformed(at, "the distinct values are not pairs of a group and a value");
    }
    return new Measure.Distinct(pairs);
  }

  private static long[] longs(ByteSource in, int count) {
    ByteBuffer bytes = in.take((long) Long.BYTES * count, "a column");
    long[] values = new long[count];
    bytes.asLongBuffer().get(values);
    return values;
  }
}
