package app;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;

/** Random inputs, and outputs that start empty. */
record Operands(
    Plane a,
    Plane b,
    Plane c,
    BoolLane flags,
    IntLane ints,
    LongLane longs,
    DoubleLane doubles,
    long[] out,
    int[] offsets) {
  private static final int LENGTH = 300_000;

  static Operands of(long seed) {
    Random random = new Random(seed);
    return new Operands(
        plane(random),
        plane(random),
        plane(random),
        BoolLane.compress(plane(random)).withValidity(plane(random)),
        IntLane.wrap(random.ints(LENGTH, 0, 9).toArray()).withValidity(plane(random)),
        LongLane.wrap(random.longs(LENGTH, -99, 99).toArray()),
        DoubleLane.wrap(random.ints(LENGTH, 0, 9).asDoubleStream().toArray()),
        new long[LENGTH / 64 + 1],
        new int[5_000]);
  }

  /** Returns runs and gaps of one of a few scales, resident or wrapped. */
  private static Plane plane(Random random) {
    int run = 1 << random.nextInt(3) * 7;
    int gap = 4 << random.nextInt(3) * 6;
    Plane.Builder rows = Plane.builder(LENGTH);
    for (int start = random.nextInt(gap); start < LENGTH; start += run + random.nextInt(gap)) {
      rows.addRun(start, Math.min(LENGTH, start + 1 + random.nextInt(run)));
    }
    return random.nextInt(3) == 0 ? Plane.wrap(rows.build().toRoaring(), LENGTH) : rows.build();
  }

  Plane[] planes() {
    return new Plane[] {a, b, c};
  }

  LongConsumer rows() {
    return row -> out[0] = 31 * out[0] + row;
  }

  RunConsumer runs() {
    return (start, end) -> out[0] = 31 * (31 * out[0] + start) + end;
  }

  List<String> written() {
    return List.of(Arrays.toString(out), Arrays.toString(offsets));
  }
}
