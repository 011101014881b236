package dev.maskfuse.bench.harness;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A measured quantity.
 *
 * @param error half the width of its 90% confidence interval, as a share of the value
 */
public record Estimate(double value, double error) {
  /** Returns the mean of independent forks, with Student's interval. */
  static Estimate mean(List<Long> forks) {
    ListStatistics statistics =
        new ListStatistics(forks.stream().mapToDouble(Long::doubleValue).toArray());
    return new Estimate(
        statistics.getMean(), statistics.getMeanErrorAt(0.9) / statistics.getMean());
  }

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

  /** Prints nanoseconds. */
  public String asTime() {
    return Text.time(value) + interval();
  }

  public String asRatio() {
    return Text.ratio(value) + interval();
  }

  private String interval() {
    return Double.isNaN(error) ? "" : " ±" + Math.round(100 * error) + "%";
  }
}
