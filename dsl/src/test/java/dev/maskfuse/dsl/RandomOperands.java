package dev.maskfuse.dsl;

import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Operands of every kind and storage, from which many random masks are drawn.
 *
 * <p>The oracle is asked about each operand once, at every row or, where there are too many, at
 * each row where some operand changes. So the truth of these masks takes an index among those rows.
 */
final class RandomOperands {
  private static final int PLANES = 8;
  private static final int RANGES = 20;
  private static final int FLAGS = 3;
  private static final int PREDICATES = 40;

  /** From 17 operands on, an operator has a form of its own. */
  private static final List<Integer> WIDTHS = List.of(0, 1, 3, 5, 17, 20);

  private final long length;
  private final Random random;
  private final long[] rows;
  private final List<Judged> planes;
  private final List<Judged> ranges;
  private final List<Judged> lanes;

  /** Takes predicates from the table, if there is one. */
  RandomOperands(long length, @Nullable RandomTable table, Random random) {
    this.length = length;
    this.random = random;
    List<Model> models = new ArrayList<>();
    boolean resident = random.nextInt(4) == 0;
    List<Judged> planesByRow = some(PLANES, () -> plane(resident, models));
    List<Judged> rangesByRow = some(RANGES, () -> range(models));
    List<Judged> lanesByRow = new ArrayList<>(some(FLAGS, () -> flag(models)));
    if (table == null) {
      LongStream edges =
          models.stream().flatMap(model -> model.edges().stream()).mapToLong(edge -> edge);
      rows =
          LongStream.concat(LongStream.of(0), edges)
              .filter(row -> row < length)
              .sorted()
              .distinct()
              .toArray();
    } else {
      lanesByRow.addAll(some(PREDICATES, new RandomConditions(table, random)::next));
      rows = LongStream.range(0, length).toArray();
    }
    planes = byIndex(planesByRow);
    ranges = byIndex(rangesByRow);
    lanes = byIndex(lanesByRow);
  }

  /** Returns the number of rows at which the oracle judges a mask. */
  int judgedRows() {
    return rows.length;
  }

  /** Returns a mask that has a length. */
  Judged mask() {
    int kinds = random.nextInt(1, 7);
    List<Judged> leaves =
        new ArrayList<>(some(random.nextInt(6), () -> leaf(random.nextInt(kinds))));
    leaves.add(Seeds.pick(random, kinds > 2 && random.nextBoolean() ? lanes : planes));
    Judged mask = Judged.over(leaves, random);
    return random.nextInt(4) == 0 ? mask.and(Seeds.pick(random, ranges)) : mask;
  }

  /** Returns the rows that the oracle selects for one of these masks. */
  Model select(Judged mask) {
    PrimitiveIterator.OfInt index = IntStream.range(0, rows.length).iterator();
    return Model.sample(length, LongStream.of(rows), row -> mask.selects(index.nextInt()));
  }

  private Judged leaf(int kind) {
    return kind == 5 && random.nextBoolean()
        ? wide()
        : Seeds.pick(random, kind == 0 ? planes : kind == 1 ? ranges : lanes);
  }

  private Judged wide() {
    Supplier<Judged> part =
        Seeds.pick(
            random,
            List.of(
                () -> leaf(0),
                () -> leaf(1),
                () -> leaf(random.nextInt(3)),
                () -> leaf(random.nextInt(2)).and(random.nextBoolean() ? leaf(0) : leaf(0).not())));
    List<Judged> parts = some(Seeds.pick(random, WIDTHS), part);
    return switch (random.nextInt(4)) {
      case 0 -> Judged.allOf(parts);
      case 1 -> Judged.atLeast(random.nextInt(parts.size() + 2), parts);
      default -> Judged.anyOf(parts);
    };
  }

  private Judged plane(boolean resident, List<Model> models) {
    Model model = Samples.model(length, random);
    models.add(model);
    return Judged.of(
        Masks.where(resident ? Form.BUILT.make(model) : Form.any(model, random)),
        model.membership());
  }

  private Judged range(List<Model> models) {
    long[] ends = Samples.range(length, random);
    models.add(Model.ofRange(length, ends));
    return Judged.of(Masks.range(ends[0], ends[1]), row -> ends[0] <= row && row < ends[1]);
  }

  private Judged flag(List<Model> models) {
    LaneSample sample = LaneSample.of(length, random);
    models.addAll(List.of(sample.values(), sample.valid()));
    LongPredicate valid = sample.valid().membership();
    return random.nextInt(4) == 0
        ? Judged.of(Masks.isNull(sample.lane()), valid.negate())
        : Judged.of(Masks.where(sample.lane()), sample.values().membership(), valid);
  }

  private List<Judged> byIndex(List<Judged> byRow) {
    List<Judged> result = new ArrayList<>();
    for (Judged operand : byRow) {
      int[] truths = LongStream.of(rows).mapToInt(operand.truth()).toArray();
      result.add(new Judged(operand.mask(), index -> truths[(int) index]));
    }
    return result;
  }

  private static List<Judged> some(int count, Supplier<Judged> next) {
    return Stream.generate(next).limit(count).toList();
  }
}
