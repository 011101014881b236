package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.sieve.LaneMemory;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Takes the rows of lanes through an {@link Aggregation}, without a mask. */
final class Passes {
  private Passes() {}

  /** Passes on each batch of the rows below a length, and the memory that reads it. */
  static void forEachBatch(long length, BiConsumer<long[], LaneMemory> action) {
    Schedule schedule = new Schedule();
    LaneMemory memory = new LaneMemory(schedule);
    schedule.open(0, length, false);
    for (long start = 0; start < length; start += 1L << Blocks.GROUP) {
      schedule.start(Ranges.may(0, length, start, Blocks.SPAN), start);
      while (schedule.nextWindow()) {
        while (schedule.next()) {
          long[] words = new long[schedule.size()];
          Arrays.setAll(words, i -> Ranges.word(0, length, schedule.row(i)));
          action.accept(words, memory);
        }
      }
    }
  }

  static Aggregation.Request of(Statistic statistic, Lane lane) {
    return new Aggregation.Request(statistic, lane, null);
  }

  static Table totals(Lane key, Aggregation.Request... requests) {
    Aggregation pass = new Aggregation(key.length(), List.of(key), List.of(requests));
    forEachBatch(key.length(), pass::add);
    return pass.finish().checked();
  }

  /** Returns each group's keys and then its values. */
  static List<List<Object>> rows(Table table) {
    return IntStream.range(0, table.size()).mapToObj(table::row).toList();
  }
}
