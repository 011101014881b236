package dev.maskfuse.runtime.address;

/**
 * Consecutive rows of one fragment.
 *
 * @param fragment the fragment
 * @param start the first offset
 * @param end the offset after the last
 */
public record FragmentRun(long fragment, long start, long end) {}
