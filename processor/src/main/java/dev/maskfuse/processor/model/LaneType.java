package dev.maskfuse.processor.model;

/** The types of lane that hold numbers. */
public enum LaneType {
  INT,
  LONG,
  DOUBLE
}
