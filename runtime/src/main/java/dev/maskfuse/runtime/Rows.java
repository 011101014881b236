package dev.maskfuse.runtime;

/**
 * Something that a mask program can combine: a {@link Plane}, a {@link BoolLane} or a mask. The
 * library refuses any other implementation with an {@link IllegalArgumentException}.
 */
public interface Rows {}
