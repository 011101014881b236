package dev.maskfuse.bench.lanes;

import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.le;
import static dev.maskfuse.dsl.Masks.lookup;

import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The columns and the works of {@link PredicateBench}. */
final class Predicates {
  enum Work {
    IN_64("`in`, 64 of 4,096 values"),
    IN_500("`in`, 500 of 4,096 values"),
    LOOKUP("`lookup`, a tenth of 100,000 keys"),
    SORTED("A 1% window on sorted values"),
    CONSTANT("`between` on a constant"),
    RUNS("`between` on runs of 200 rows"),
    FEW("`between` on five values that lie far apart"),
    ORDER_1("The first order"),
    ORDER_2("The second order"),
    ORDER_3("The third order"),
    ORDER_4("The fourth order"),
    ORDER_5("The fifth order"),
    ORDER_6("The sixth order");

    static final List<Work> SETS = List.copyOf(EnumSet.range(IN_64, LOOKUP));
    static final List<Work> SHAPES = List.copyOf(EnumSet.range(SORTED, FEW));
    static final List<Work> ORDERS = List.copyOf(EnumSet.range(ORDER_1, ORDER_6));

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  /** A column and an interval of its values. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Window(int[] values, int min, int max) {}

  private static final int BOUND = 4_096;
  private static final int KEYS = 100_000;

  // Of the three predicates one keeps 1% of the rows, one 90%, and the dearest an eighth.
  private static final int RARE_MAX = 40;
  private static final int COMMON_MIN = 410;

  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] a;
  private final int[] b;
  private final int[] c;
  private final int[] keys;
  private final long[] few = random.longs(0, BOUND).distinct().limit(64).toArray();
  private final long[] many = random.longs(0, BOUND).distinct().limit(500).toArray();
  private final long[] allowed =
      bitTable(random.longs(0, KEYS).distinct().limit(KEYS / 10).toArray(), KEYS);
  private final long[] fewTable = bitTable(few, BOUND);
  private final long[] manyTable = bitTable(many, BOUND);
  private final Map<Work, Window> windows = new EnumMap<>(Work.class);

  Predicates(int rows) {
    a = random.ints(rows, 0, BOUND).toArray();
    b = random.ints(rows, 0, BOUND).toArray();
    c = random.ints(rows, 0, BOUND).toArray();
    keys = random.ints(rows, 0, KEYS).toArray();
    int[] sorted = IntStream.range(0, rows).map(row -> 4 * row + row % 3).toArray();
    windows.put(Work.SORTED, new Window(sorted, sorted[rows / 3], sorted[rows / 3 + rows / 100]));
    windows.put(Work.CONSTANT, new Window(IntStream.range(0, rows).map(row -> 7).toArray(), 5, 9));
    windows.put(
        Work.RUNS,
        new Window(
            IntStream.range(0, rows).map(row -> keys[row / 200]).toArray(), KEYS / 4, KEYS / 2));
    windows.put(
        Work.FEW,
        new Window(random.ints(rows, 0, 5).map(k -> k * 200_000_001).toArray(), 1, 500_000_000));
  }

  private static long[] bitTable(long[] members, int bound) {
    long[] table = new long[(bound + 63) / 64];
    LongStream.of(members).forEach(member -> table[(int) member >>> 6] |= 1L << member);
    return table;
  }

  Window window(Work work) {
    return Objects.requireNonNull(windows.get(work));
  }

  @MaskProgram
  static long countIn(IntLane lane, long[] values) {
    return in(lane, values).count();
  }

  @MaskProgram
  static long countAllowed(IntLane lane, Plane members) {
    return lookup(lane, members).count();
  }

  /** Returns our worker, on lanes of any kind. The orders are masks that are built in each call. */
  Worker<Work> kernels(Function<int[], IntLane> lane) {
    IntLane first = lane.apply(a);
    IntLane second = lane.apply(b);
    IntLane third = lane.apply(c);
    IntLane keyLane = lane.apply(keys);
    Plane members = Plane.of(allowed, KEYS);
    List<IntLane> shapes =
        Work.SHAPES.stream().map(work -> lane.apply(window(work).values)).toList();
    List<Mask> three = List.of(le(second, RARE_MAX), ge(third, COMMON_MIN), in(first, many));
    return work -> {
      if (Work.ORDERS.contains(work)) {
        int order = Work.ORDERS.indexOf(work);
        int step = 1 + order / 3;
        return three
            .get(order % 3)
            .and(three.get((order + step) % 3))
            .and(three.get((order + 2 * step) % 3))
            .count();
      }
      return switch (work) {
        case IN_64 -> PredicatesKernels.countIn(first, few);
        case IN_500 -> PredicatesKernels.countIn(first, many);
        case LOOKUP -> PredicatesKernels.countAllowed(keyLane, members);
        default ->
            ColumnsKernels.count(
                shapes.get(Work.SHAPES.indexOf(work)), window(work).min, window(work).max);
      };
    };
  }

  /** The tables are built beforehand, and no value lies outside them. */
  Object byHand(Work work) {
    return switch (work) {
      case IN_64 -> members(a, fewTable);
      case IN_500 -> members(a, manyTable);
      case LOOKUP -> members(keys, allowed);
      case ORDER_1 ->
          IntStream.range(0, a.length)
              .filter(
                  row ->
                      b[row] <= RARE_MAX
                          && c[row] >= COMMON_MIN
                          && (manyTable[a[row] >>> 6] >>> a[row] & 1) != 0)
              .count();
      default -> HandLoops.count(window(work).values, window(work).min, window(work).max);
    };
  }

  private static long members(int[] values, long[] table) {
    long count = 0;
    for (int value : values) {
      count += table[value >>> 6] >>> value & 1;
    }
    return count;
  }
}
