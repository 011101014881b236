package dev.maskfuse.bench.harness;

/**
 * How long each figure is measured.
 *
 * @param iterations of each work in each fork
 * @param millis the length of an iteration
 * @param warmUpSeconds the longest wait for the JIT compiler
 */
public record Effort(int forks, int iterations, int millis, int warmUpSeconds) {
  /** Fewer forks give no interval worth publishing. */
  public static final int MIN_FORKS = 3;

  public static Effort full(int forks) {
    return new Effort(forks, 3, 150, WarmUp.LIMIT_SECONDS);
  }

  public static Effort quick(int forks) {
    return new Effort(forks, 2, 100, 3);
  }
}
