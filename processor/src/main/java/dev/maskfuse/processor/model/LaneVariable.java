package dev.maskfuse.processor.model;

/** A variable of a kernel that holds a lane of numbers or strings. */
public record LaneVariable(String name, LaneType type) {}
