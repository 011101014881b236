package dev.maskfuse.runtime.address;

/** Tells how many rows each fragment has. */
@FunctionalInterface
public interface FragmentLengths {
  /**
   * Returns a fragment's length. One outside {@code [0, 2^32]} makes the calling operation throw
   * {@link IllegalArgumentException}.
   */
  long length(long fragment);
}
