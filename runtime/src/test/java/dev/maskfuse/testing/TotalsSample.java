package dev.maskfuse.testing;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.runtime.kernel.Batch;
import java.util.Random;
import java.util.stream.Stream;

/** Makes small totals with every kind of key and of stored aggregate, without the DSL. */
public final class TotalsSample {
  private TotalsSample() {}

  public static Totals of(Random random) {
    int length = random.nextInt(1, 12);
    StringLane strings =
        Columns.inAnyForm(Columns.strings(length, random), Samples.model(length, random), random);
    IntLane ints = IntLane.of(random.ints(length, 0, 3).toArray());
    DoubleLane doubles = DoubleLane.of(Columns.doubles(length, random));
    Aggregator totals =
        Aggregator.over(length).count().sum(ints).min(doubles).mean(doubles).countDistinct(strings);
    Stream.of(strings, ints, BoolLane.constant(true, length))
        .limit(random.nextInt(4))
        .forEach(totals::groupBy);
    return finish(totals, length);
  }

  /** Adds all of up to 4,096 rows. */
  public static Totals finish(Aggregator totals, int length) {
    try (Batch batch = Batch.borrow(0, length)) {
      batch.start(1, 0);
      while (batch.nextWindow() && batch.next()) {
        totals.add(batch, batch.bounds());
      }
    }
    return totals.finish();
  }
}
