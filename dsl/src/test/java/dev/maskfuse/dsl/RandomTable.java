package dev.maskfuse.dsl;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Buffers;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** Lanes of numbers in any form and perhaps with nulls, beside their plain values. */
final class RandomTable {
  static final int GROUPS = 9;

  /** A lane, with each row's value and whether that is not null. */
  record Column<L extends ValueLane, N extends Number>(
      L lane, LongFunction<N> value, LongPredicate valid) {}

  final Column<IntLane, Long> keys;
  final Column<IntLane, Long> ints;
  final Column<LongLane, Long> longs;
  final Column<DoubleLane, Double> doubles;

  private final Random random;

  RandomTable(int length, Random random) {
    this.random = random;
    int extremes = Seeds.pick(random, List.of(0, 1, 50));
    int skip = random.nextInt(4);
    int end = skip + length;
    LongSupplier integer =
        () ->
            random.nextInt(100) < extremes
                ? Seeds.pick(random, Samples.INTEGERS)
                : random.nextInt(-3, 20);
    int[] k = random.ints(length, 0, GROUPS).toArray();
    int[] i = LongStream.generate(integer).limit(end).mapToInt(value -> (int) value).toArray();
    long[] l = LongStream.generate(integer).limit(end).toArray();
    double[] d =
        random
            .doubles(end)
            .map(x -> x * 100 < extremes ? Seeds.pick(random, Samples.DOUBLES) : Math.tan(3 * x))
            .toArray();
    keys = column(IntLane.class, IntLane.wrap(k), row -> (long) k[(int) row]);
    ints = column(IntLane.class, IntLane.wrap(i, skip, end), row -> (long) i[skip + (int) row]);
    longs = column(LongLane.class, LongLane.wrap(l, skip, end), row -> l[skip + (int) row]);
    doubles = column(DoubleLane.class, DoubleLane.wrap(d, skip, end), row -> d[skip + (int) row]);
  }

  private <L extends ValueLane, N extends Number> Column<L, N> column(
      Class<L> type, L array, LongFunction<N> value) {
    ValueLane lane = random.nextInt(3) == 0 ? Buffers.copyOf(array) : array;
    LongPredicate valid = row -> true;
    for (int layers = random.nextInt(5) / 2; layers > 0; layers--) {
      Model model = Samples.model(lane.length(), random);
      lane = lane.withValidity(Form.any(model, random));
      valid = valid.and(model.membership());
    }
    return new Column<>(type.cast(lane), value, valid);
  }
}
