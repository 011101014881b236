package dev.maskfuse.testing;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Makes columns in the shapes that storage and predicates treat apart, and lanes of them in every
 * form.
 */
public final class Columns {
  /** Strings whose order by code point is not that of their chars, with prefixes of one another. */
  public static final List<String> STRINGS =
      List.of(
          "",
          "a",
          "a\0",
          "ab",
          "abc",
          "b",
          "b\"*/\\u",
          "\u00e9",
          "\uff5e",
          "\uff5e\uff5e",
          "\ud83d\ude00",
          "\ud83d\ude00a",
          "\ud83d\ude01");

  private Columns() {}

  /** Returns integers of 32 or 64 bits, whose shape changes now and then. */
  public static long[] integers(int length, int bits, Random random) {
    long[] values = new long[length];
    for (int row = 0; row < length; ) {
      IntToLongFunction shape = shape(bits, random);
      int rows = Seeds.pick(random, List.of(5_000, 65_536, 65_536, length));
      for (int i = 0; i < rows && row < length; i++) {
        values[row++] = shape.applyAsLong(i) << -bits >> -bits;
      }
    }
    return values;
  }

  private static IntToLongFunction shape(int bits, Random seeds) {
    SplittableRandom random = new SplittableRandom(seeds.nextLong());
    int width =
        Math.min(
            bits,
            Seeds.pick(seeds, List.of(1, 3, 4, 7, 12, 13, 16, 17, 19, 20, 21, 30, 32, 33, 64)));
    LongSupplier spread = () -> random.nextLong() >>> -width;
    long base =
        Seeds.pick(
            seeds,
            List.of(
                0L,
                0L,
                -3L,
                seeds.nextLong(),
                1L << (bits - 1),
                (1L << (bits - 1)) - (1L << width)));
    long[] few =
        LongStream.generate(spread).limit(Seeds.pick(seeds, List.of(2, 5, 40, 900))).toArray();
    int run = Seeds.pick(seeds, List.of(1, 3, 40, 700, 9_000));
    return switch (random.nextInt(9)) {
      case 0 -> row -> base;
      case 1 -> row -> base + row / run;
      case 2 -> row -> base + few[row / run % few.length];
      case 3 -> row -> base + few[random.nextInt(few.length)];
      case 4 ->
          row -> base + (random.nextInt(5_000) == 0 ? spread.getAsLong() : random.nextInt(20));
      case 5 ->
          row ->
              random.nextInt(run) == 0
                  ? Samples.INTEGERS.get(random.nextInt(Samples.INTEGERS.size()))
                  : random.nextInt(-3, 20);
      default -> row -> base + spread.getAsLong();
    };
  }

  /** Returns doubles in the same shapes, perhaps with every special value among them. */
  public static double[] doubles(int length, Random random) {
    int kind = random.nextInt(4);
    return LongStream.of(integers(length, 64, random))
        .mapToDouble(
            value ->
                switch (kind) {
                  case 0 -> Double.longBitsToDouble(value);
                  case 1 -> Samples.DOUBLES.get(Math.floorMod(value, Samples.DOUBLES.size()));
                  default -> value / 10.0;
                })
        .toArray();
  }

  /** Returns strings in the same shapes. */
  public static String[] strings(int length, Random random) {
    int entries = Seeds.pick(random, List.of(1, 1, 20, 400)) * STRINGS.size();
    String[] all = new String[entries];
    Arrays.setAll(all, k -> STRINGS.get(k % STRINGS.size()) + (k < STRINGS.size() ? "" : k));
    return LongStream.of(integers(length, 32, random))
        .mapToObj(value -> all[Math.floorMod(value, entries)])
        .toArray(String[]::new);
  }

  /** Returns a value of a column, a neighbour of one, or one at the limits of a type. */
  public static long near(long[] values, Random random) {
    return values.length == 0 || random.nextInt(5) == 0
        ? Seeds.pick(random, Samples.INTEGERS)
        : values[random.nextInt(values.length)] + random.nextInt(-2, 3) / 2;
  }

  /**
   * Returns a lane without nulls as it is, over a buffer, resident, mapped or read from its stored
   * form; and with some nulls.
   */
  public static ValueLane inAnyForm(ValueLane array, List<Plane> validities, Random random) {
    int form = random.nextInt(7);
    ValueLane lane = form == 0 ? Buffers.copyOf(array) : form == 1 ? resident(array) : array;
    for (Plane valid : validities) {
      lane = lane.withValidity(valid);
    }
    return form == 2
        ? resident(lane)
        : (ValueLane) (form == 3 ? stored(lane) : form == 4 ? Segments.mapped(lane) : lane);
  }

  /**
   * Does the same for strings. A borrowed dictionary is shuffled and has repeats, and a null's code
   * is bad.
   */
  public static StringLane inAnyForm(String[] strings, Model valid, Random random) {
    LongPredicate known = valid.membership();
    int form = random.nextInt(7);
    if (form < 2) {
      String[] nullable =
          IntStream.range(0, strings.length)
              .mapToObj(row -> known.test(row) ? strings[row] : null)
              .toArray(String[]::new);
      return form == 0
          ? StringLane.of(nullable)
          : StringLane.of(strings).withValidity(Form.any(valid, random));
    }
    List<String> distinct = new ArrayList<>(new LinkedHashSet<>(List.of(strings)));
    Collections.shuffle(distinct, random);
    Map<String, Integer> numbers = new HashMap<>();
    distinct.forEach(entry -> numbers.put(entry, numbers.size()));
    int[] codes = new int[strings.length];
    Arrays.setAll(
        codes,
        row ->
            known.test(row) ? numbers.get(strings[row]) + row / 1_000 % 2 * distinct.size() : -row);
    StringLane lane =
        StringLane.wrap(
            (IntLane) inAnyForm(IntLane.wrap(codes), List.of(Form.any(valid, random)), random),
            Stream.concat(distinct.stream(), distinct.stream()).toList());
    return (StringLane) (form == 2 ? stored(lane) : form == 3 ? Segments.mapped(lane) : lane);
  }

  public static ValueLane resident(ValueLane lane) {
    return lane instanceof IntLane ints
        ? IntLane.of(ints)
        : lane instanceof LongLane longs ? LongLane.of(longs) : DoubleLane.of((DoubleLane) lane);
  }

  public static Lane stored(Lane lane) {
    ByteBuffer bytes = ByteBuffer.wrap(MaskfuseFormat.write(lane));
    if (lane instanceof StringLane) {
      return MaskfuseFormat.readStringLane(bytes);
    }
    return lane instanceof IntLane
        ? MaskfuseFormat.readIntLane(bytes)
        : lane instanceof LongLane
            ? MaskfuseFormat.readLongLane(bytes)
            : MaskfuseFormat.readDoubleLane(bytes);
  }

  /** Returns each row's value, or null. A double is given as its bits. */
  public static List<Object> rows(Lane lane) {
    return LongStream.range(0, lane.length()).mapToObj(row -> row(lane, row)).toList();
  }

  static Object row(Lane lane, long row) {
    if (lane.isNull(row)) {
      return null;
    }
    if (lane instanceof StringLane strings) {
      return strings.get(row);
    }
    return lane instanceof IntLane ints
        ? ints.get(row)
        : lane instanceof LongLane longs
            ? longs.get(row)
            : Double.doubleToRawLongBits(((DoubleLane) lane).get(row));
  }

  /** The oracle's order of strings: that of their UTF-8 bytes. */
  public static int compare(String left, String right) {
    return Arrays.compareUnsigned(
        left.getBytes(StandardCharsets.UTF_8), right.getBytes(StandardCharsets.UTF_8));
  }
}
