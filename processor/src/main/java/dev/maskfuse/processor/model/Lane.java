package dev.maskfuse.processor.model;

/**
 * A parameter that is a lane of numbers or strings.
 *
 * @param name the parameter
 * @param type its type
 */
public record Lane(String name, LaneType type) {}
