package dev.maskfuse.runtime;

/** A lane of integers of any width. Predicates compare them exactly with {@code long} values. */
public sealed interface IntegerLane extends ValueLane permits IntLane, LongLane {}
