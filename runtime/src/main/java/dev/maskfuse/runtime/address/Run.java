package dev.maskfuse.runtime.address;

/**
 * Consecutive rows.
 *
 * @param start the first row
 * @param end the row after the last
 */
public record Run(long start, long end) {}
