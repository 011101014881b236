package dev.maskfuse.bench;

import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One contestant's result on one case.
 *
 * @param error the half-width of a 90% confidence interval, as a share of the time; NaN if unknown
 * @param bytes what one operation allocates; NaN if unknown
 */
record Timing(double nanos, double error, double bytes) {
  static Timing of(RunResult run) {
    Result<?> time = run.getPrimaryResult();
    Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
    return new Timing(
        time.getScore(),
        time.getStatistics().getMeanErrorAt(0.9) / time.getScore(),
        allocation == null ? Double.NaN : allocation.getScore());
  }

  /** Other work on the machine only ever adds time, so a contestant keeps its best round. */
  Timing faster(Timing other) {
    return nanos <= other.nanos ? this : other;
  }

  @Override
  public String toString() {
    String text =
        nanos < 1e3
            ? Table.rounded(nanos) + " ns"
            : nanos < 1e6 ? Table.rounded(nanos / 1e3) + " µs" : Table.rounded(nanos / 1e6) + " ms";
    text += Double.isNaN(error) ? "" : " ±" + Math.round(100 * error) + "%";
    // JMH's own few kilobytes in an iteration are spread over its operations.
    if (Double.isNaN(bytes) || bytes < 1 + nanos / 5e3) {
      return text;
    }
    return text
        + ", "
        + (bytes < 1e3
            ? Table.rounded(bytes) + " B"
            : bytes < 1e6
                ? Table.rounded(bytes / 1e3) + " KB"
                : Table.rounded(bytes / 1e6) + " MB");
  }
}
