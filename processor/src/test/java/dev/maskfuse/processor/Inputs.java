package dev.maskfuse.processor;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Random arguments for a {@link RandomProgram}, with the models that the oracle reads. */
final class Inputs {
  static final int PLANES = 5;
  static final int RANGES = 3;
  static final int FLAGS = 2;
  static final String PARAMETERS =
      IntStream.range(0, PLANES).mapToObj(i -> "Plane p" + i + ", ").collect(Collectors.joining())
          + "BoolLane f0, BoolLane f1, "
          + IntStream.range(0, RANGES)
              .mapToObj(i -> "long lo%1$s, long hi%1$s".formatted(i))
              .collect(Collectors.joining(", "))
          + ", Plane[] firstPlanes, List<Plane> lastPlanes, "
          + Numbers.PARAMETERS;

  final long length;

  /** How many of the planes are in {@code firstPlanes}. The rest are in {@code lastPlanes}. */
  final int cut;

  final List<Model> models = new ArrayList<>();
  final Numbers numbers;
  final List<long[]> ranges = new ArrayList<>();
  private final List<LongPredicate> members = new ArrayList<>();
  private final List<Object> arguments = new ArrayList<>();

  /** Has lanes of numbers of no rows, for programs that read none. */
  Inputs(long length, Random random) {
    this(length, Numbers.random(0, random), random);
  }

  Inputs(long length, Numbers numbers, Random random) {
    this(length, numbers, Samples::model, Form::any, random);
  }

  Inputs(
      long length,
      Numbers numbers,
      BiFunction<Long, Random, Model> sets,
      BiFunction<Model, Random, Plane> forms,
      Random random) {
    this.length = length;
    this.numbers = numbers;
    for (int i = 0; i < PLANES; i++) {
      Model model = sets.apply(length, random);
      models.add(model);
      members.add(model.membership());
      arguments.add(forms.apply(model, random));
    }
    for (int i = 0; i < FLAGS; i++) {
      LaneSample lane = LaneSample.of(length, random);
      models.addAll(List.of(lane.values(), lane.valid()));
      members.addAll(List.of(lane.values().membership(), lane.valid().membership()));
      arguments.add(lane.lane());
    }
    for (int i = 0; i < RANGES; i++) {
      long[] range = Samples.range(length, random);
      ranges.add(range);
      arguments.addAll(List.of(range[0], range[1]));
    }
    cut = random.nextInt(PLANES + 1);
    List<Plane> planes = arguments.stream().limit(PLANES).map(Plane.class::cast).toList();
    arguments.add(planes.subList(0, cut).toArray(new Plane[0]));
    arguments.add(planes.subList(cut, PLANES));
  }

  Object[] arguments(Object... more) {
    return Stream.of(arguments.stream(), numbers.arguments().stream(), Stream.of(more))
        .flatMap(part -> part)
        .toArray();
  }

  boolean inPlane(int plane, long row) {
    return members.get(plane).test(row);
  }

  boolean flag(int lane, long row) {
    return inPlane(PLANES + 2 * lane, row);
  }

  boolean flagIsNull(int lane, long row) {
    return !inPlane(PLANES + 2 * lane + 1, row);
  }

  boolean inRange(int range, long row) {
    return ranges.get(range)[0] <= row && row < ranges.get(range)[1];
  }

  /** Returns every row or, of a huge length, those at which some operand changes. */
  LongStream tellingRows() {
    if (models.get(0).isSmall()) {
      return LongStream.range(0, length);
    }
    LongStream edges = models.stream().flatMap(m -> m.edges().stream()).mapToLong(Long::longValue);
    LongStream ends = ranges.stream().flatMapToLong(LongStream::of);
    return LongStream.concat(LongStream.of(0), LongStream.concat(edges, ends)).sorted();
  }
}
