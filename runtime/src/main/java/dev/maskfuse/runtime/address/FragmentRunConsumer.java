package dev.maskfuse.runtime.address;

/** Receives runs of consecutive rows, each within one fragment. */
@FunctionalInterface
public interface FragmentRunConsumer {
  /** Receives the offsets {@code [start, end)} of a fragment, where {@code start < end}. */
  void accept(long fragment, long start, long end);
}
