package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.NativeLibrary;
import dev.maskfuse.bench.harness.Worker;

/** AVX2 loops in C over the flat arrays, which show what the hardware can do. */
final class NativeLoops {
  static {
    NativeLibrary.load(NativeLoops.class, "-mno-avx512f");
  }

  private NativeLoops() {}

  static Worker<Columns.Work> on(Columns columns) {
    return work ->
        work == Columns.Work.BETWEEN
            ? count(columns.a, columns.aMin, columns.aMax)
            : sum(
                columns.a,
                columns.aMin,
                columns.aMax,
                columns.b,
                columns.bMin,
                columns.bMax,
                columns.c,
                columns.cMax,
                columns.summed);
  }

  private static native long count(int[] a, int min, int max);

  private static native long sum(
      int[] a, int aMin, int aMax, int[] b, int bMin, int bMax, int[] c, int cMax, int[] summed);
}
