package dev.maskfuse.processor.model;

/** The types of lane that hold numbers. */
public enum LaneType {
  INT,
  LONG,
  DOUBLE;

  /** Returns the primitive type of the values that predicates compare the lane with. */
  public String comparedWith() {
    return this == DOUBLE ? "double" : "long";
  }
}
