package dev.maskfuse.runtime;

/**
 * The least and greatest of some booleans, with false before true.
 *
 * @param min the least
 * @param max the greatest
 */
public record MinMax(boolean min, boolean max) {}
