package dev.maskfuse.runtime;

/** Receives runs of consecutive rows. */
@FunctionalInterface
public interface RunConsumer {
  /** Receives the rows {@code [start, end)}, where {@code start < end}. */
  void accept(long start, long end);
}
