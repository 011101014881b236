package dev.maskfuse.processor;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The lanes of a random program: two of ints, one of longs, one of doubles and one of strings. The
 * first holds group keys. Arrays have spare values at both ends.
 */
final class Numbers {
  static final String PARAMETERS =
      "IntLane n0, IntLane n1, LongLane n2, DoubleLane n3, StringLane n4, long v, double d, String s, long[] vs, String[] ss, Plane allowed";
  static final int GROUPS = 9;
  private static final int SPARE = 3;

  final long[][] integers = new long[3][];
  final double[] doubles;
  final String[] strings;
  final String s;
  final String[] ss;
  final long v;
  final double d;
  final long[] vs;
  final Model allowed;
  private final List<LongPredicate> valid = new ArrayList<>();
  private final List<Object> arguments = new ArrayList<>();

  Numbers(long[] second, long[] third, Random random) {
    int length = second.length;
    integers[0] = random.longs(length, 0, GROUPS).toArray();
    integers[1] = second;
    integers[2] = third;
    boolean tame = random.nextBoolean();
    doubles =
        random
            .doubles(length)
            .map(x -> tame ? Math.tan(3 * x) : Seeds.pick(random, Samples.DOUBLES))
            .toArray();
    v = Seeds.pick(random, Samples.INTEGERS);
    d = Seeds.pick(random, Samples.DOUBLES);
    vs =
        Stream.generate(() -> Seeds.pick(random, Samples.INTEGERS) + random.nextInt(3))
            .limit(random.nextInt(30))
            .mapToLong(x -> x)
            .toArray();
    allowed = Samples.model(Seeds.pick(random, List.of(0L, 6L, 5_000L)), random);

    strings = Columns.strings(length, random);
    s = Seeds.pick(random, Columns.STRINGS);
    ss =
        Stream.generate(() -> Seeds.pick(random, Columns.STRINGS))
            .limit(random.nextInt(5))
            .toArray(String[]::new);
    double[] spareDoubles = new double[length + 2 * SPARE];
    System.arraycopy(doubles, 0, spareDoubles, SPARE, length);
    for (ValueLane array :
        List.of(
            IntLane.wrap(LongStream.of(integers[0]).mapToInt(x -> (int) x).toArray()),
            IntLane.wrap(spare(second).mapToInt(x -> (int) x).toArray(), SPARE, SPARE + length),
            LongLane.wrap(spare(third).toArray(), SPARE, SPARE + length),
            DoubleLane.wrap(spareDoubles, SPARE, SPARE + length))) {

      Model model = random.nextBoolean() ? Samples.model(length, random) : null;
      valid.add(model == null ? row -> true : model.membership());
      arguments.add(
          Columns.inAnyForm(
              array, model == null ? List.of() : List.of(Form.any(model, random)), random));
    }
    Model known =
        random.nextBoolean() ? Samples.model(length, random) : Model.ofRows(length, row -> true);
    valid.add(known.membership());
    arguments.add(Columns.inAnyForm(strings, known, random));
    arguments.addAll(List.of(v, d, s, vs, ss, Form.any(allowed, random)));
  }

  static Numbers random(int length, Random random) {
    if (random.nextBoolean()) {
      return new Numbers(
          Columns.integers(length, 32, random), Columns.integers(length, 64, random), random);
    }
    int extremes = Seeds.pick(random, List.of(0, 1, 50));
    LongSupplier value =
        () ->
            random.nextInt(100) < extremes
                ? Seeds.pick(random, Samples.INTEGERS)
                : random.nextInt(-3, 20);
    return new Numbers(
        LongStream.generate(value).map(x -> (int) x).limit(length).toArray(),
        LongStream.generate(value).limit(length).toArray(),
        random);
  }

  private static LongStream spare(long[] values) {
    return Stream.of(new long[SPARE], values, new long[SPARE]).flatMapToLong(LongStream::of);
  }

  boolean isValid(int lane, long row) {
    return valid.get(lane).test(row);
  }

  List<Object> arguments() {
    return arguments;
  }
}
