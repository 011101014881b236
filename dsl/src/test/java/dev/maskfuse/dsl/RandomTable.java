package dev.maskfuse.dsl;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Lanes in any shape and form and perhaps with nulls, beside their plain values. */
final class RandomTable {
  static final int GROUPS = 9;

  /** A lane, with each row's value and whether that is not null. */
  record Column<L extends Lane, V>(L lane, LongFunction<V> value, LongPredicate valid) {
    /** Returns a row's value, or null. */
    V get(long row) {
      return valid.test(row) ? value.apply(row) : null;
    }

    /** Returns the value of any row, or another if there are none. */
    V any(V otherwise, Random random) {
      return lane.length() == 0 ? otherwise : value.apply(random.nextLong(lane.length()));
    }
  }

  final Column<IntLane, Long> keys;
  final Column<IntLane, Long> ints;
  final Column<IntLane, Long> moreInts;
  final Column<LongLane, Long> longs;
  final Column<DoubleLane, Double> doubles;
  final Column<DoubleLane, Double> moreDoubles;
  final Column<StringLane, String> strings;

  /** Computed lanes, which cannot overflow. */
  final Column<LongLane, Long> product;

  final Column<DoubleLane, Double> difference;

  final int length;
  private final Random random;

  RandomTable(int length, Random random) {
    this.length = length;
    this.random = random;
    keys = ints(random.longs(length, 0, GROUPS).toArray());
    long[] first = Columns.integers(length, 32, random);
    ints = ints(first);
    moreInts = ints(like(first, 32));
    long[] wide = like(first, 64);
    int skip = random.nextInt(3);
    long[] padded = LongStream.concat(LongStream.range(0, skip), LongStream.of(wide)).toArray();
    longs =
        column(LongLane.class, LongLane.wrap(padded, skip, padded.length), row -> wide[(int) row]);
    double[] reals = Columns.doubles(length, random);
    doubles = doubles(reals);
    moreDoubles =
        doubles(
            random.nextBoolean()
                ? Columns.doubles(length, random)
                : DoubleStream.of(reals)
                    .map(x -> x == 0 || random.nextBoolean() ? -x : x)
                    .toArray());
    String[] texts = Columns.strings(length, random);
    Model valid =
        random.nextBoolean() ? Samples.model(length, random) : Model.ofRows(length, row -> true);
    strings =
        new Column<>(
            Columns.inAnyForm(texts, valid, random), row -> texts[(int) row], valid.membership());
    product =
        new Column<>(
            Masks.times(ints.lane, Masks.minus(5, keys.lane)),
            row -> ints.value.apply(row) * (5 - keys.value.apply(row)),
            ints.valid.and(keys.valid));
    difference =
        new Column<>(
            Masks.minus(Masks.plus(moreDoubles.lane, 0.5), Masks.times(0.25, moreInts.lane)),
            row -> (moreDoubles.value.apply(row) + 0.5) - 0.25 * moreInts.value.apply(row),
            moreDoubles.valid.and(moreInts.valid));
  }

  List<Column<? extends ValueLane, ?>> numbers() {
    return List.of(keys, ints, longs, doubles, product, difference);
  }

  /** Returns a column of its own, or one that is often equal to another. */
  private long[] like(long[] other, int bits) {
    int spread = random.nextInt(2);
    return random.nextInt(3) > 0
        ? Columns.integers(length, bits, random)
        : LongStream.of(other)
            .map(x -> (x + spread * ((long) random.nextInt(-1, 2))) << -bits >> -bits)
            .toArray();
  }

  private Column<IntLane, Long> ints(long[] values) {
    int skip = random.nextInt(2);
    int[] padded =
        LongStream.concat(LongStream.range(0, skip), LongStream.of(values))
            .mapToInt(x -> (int) x)
            .toArray();
    return column(
        IntLane.class, IntLane.wrap(padded, skip, padded.length), row -> values[(int) row]);
  }

  private Column<DoubleLane, Double> doubles(double[] values) {
    double[] padded = DoubleStream.concat(DoubleStream.of(1), DoubleStream.of(values)).toArray();
    return column(
        DoubleLane.class, DoubleLane.wrap(padded, 1, padded.length), row -> values[(int) row]);
  }

  private <L extends ValueLane, V> Column<L, V> column(
      Class<L> type, L array, LongFunction<V> value) {
    List<Plane> validities = new ArrayList<>();
    LongPredicate valid = row -> true;
    for (int layers = Math.max(0, random.nextInt(-3, 3)); layers > 0; layers--) {
      Model model = Samples.model(length, random);
      validities.add(Form.any(model, random));
      valid = valid.and(model.membership());
    }
    return new Column<>(type.cast(Columns.inAnyForm(array, validities, random)), value, valid);
  }
}
