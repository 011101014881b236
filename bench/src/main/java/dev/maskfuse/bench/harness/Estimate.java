package dev.maskfuse.bench.harness;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A measured quantity. Times err by factors, so its interval is worked out on logarithms.
 *
 * @param error the logarithm of the factor from the value to each end of its interval
 */
public record Estimate(double value, double error) {
  /** Returns the mean of independent forks, with Student's 90% interval. */
  static Estimate mean(List<Long> forks) {
    ListStatistics logs =
        new ListStatistics(forks.stream().mapToDouble(fork -> Math.log((double) fork)).toArray());
    return new Estimate(
        forks.stream().mapToLong(Long::longValue).average().orElseThrow(),
        logs.getMeanErrorAt(0.9));
  }

  /** Combined errors keep the few degrees of freedom of their parts, and so cover more than 90%. */
  public static Estimate geometricMean(List<Estimate> all) {
    double logs = all.stream().mapToDouble(each -> Math.log(each.value)).sum();
    double squares = all.stream().mapToDouble(each -> each.error * each.error).sum();
    return new Estimate(Math.exp(logs / all.size()), Math.sqrt(squares) / all.size());
  }

  public Estimate over(Estimate other) {
    return new Estimate(value / other.value, Math.hypot(error, other.error));
  }

  public Estimate per(long count) {
    return new Estimate(value / count, error);
  }

  double low() {
    return value / Math.exp(error);
  }

  double high() {
    return value * Math.exp(error);
  }

  /** Prints nanoseconds. */
  public String asTime() {
    return Text.time(value) + interval(Text.unit(value));
  }

  public String asRatio() {
    return Text.ratio(value) + interval(1);
  }

  private String interval(double unit) {
    return Double.isNaN(error)
        ? ""
        : " (" + Text.rounded(low() / unit, 2) + "–" + Text.rounded(high() / unit, 2) + ")";
  }
}
