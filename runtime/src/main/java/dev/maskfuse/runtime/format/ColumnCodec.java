package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.lane.LongColumn;
import dev.maskfuse.runtime.internal.lane.Recoding;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.internal.values.ZoneWriter;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Lanes of numbers and strings, in a frame or in a segment. */
final class ColumnCodec {
  private ColumnCodec() {}

  /** Writes a lane a zone at a time, given a way to write the rows that are not null. */
  static void write(Lane lane, BiConsumer<Plane, ByteSink> validity, ByteSink out) {
    Consumer<Consumer<Zone>> zones =
        lane instanceof StringColumn strings
            ? writeDictionary(strings, out)
            : Column.of(lane)::forEachZone;
    validity.accept(Column.of(lane).validRows(), out);
    zones.accept(zone -> ZoneCodec.write(zone, out));
  }

  /** Writes the sorted strings of a lane, and returns what passes on the zones of their codes. */
  private static Consumer<Consumer<Zone>> writeDictionary(StringColumn lane, ByteSink out) {
    if (lane.isCompact()) {
      new StringCodec().write(lane.dictionary, out);
      return lane.codes::forEachZone;
    }
    Recoding recoding = new Recoding(Column.Part.all(List.of(lane)));
    new StringCodec().write(recoding.dictionary, out);
    return action -> ZoneWriter.stream(lane.codes.valid, recoding, action);
  }

  private static <C> C read(ColumnSource source, BiFunction<Values, Operand, C> column) {
    Plane valid = source.validity();
    return column.apply(ZoneCodec.read(source, (int) valid.length()), Column.validity(valid));
  }

  static IntColumn readInts(ColumnSource source) {
    long at = source.next().offset();
    IntColumn column = read(source, IntColumn::new);
    if (!column.values.narrow) {
      throw new MalformedDataException(at, "a key of the lane does not fit an int");
    }
    return column;
  }

  static LongLane readLongs(ColumnSource source) {
    return read(source, LongColumn::new);
  }

  static DoubleLane readDoubles(ColumnSource source) {
    return read(source, DoubleColumn::new);
  }

  static StringLane readStrings(ColumnSource source) {
    List<String> dictionary = new StringCodec().read(source.next(), source.isMapped());
    long at = source.next().offset();
    IntColumn codes = readInts(source);
    if (codes.validRows().count() > 0
        && (codes.values.least < 0 || codes.values.greatest >= dictionary.size())) {
      throw new MalformedDataException(
          at, "a code lies outside the dictionary's [0, %s)".formatted(dictionary.size()));
    }
    return new StringColumn(codes, dictionary, true);
  }
}
