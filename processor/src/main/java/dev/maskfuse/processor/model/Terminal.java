package dev.maskfuse.processor.model;

import java.util.Optional;
import java.util.stream.Stream;

/** The operations that end a program. Their arguments are lanes and then output arrays. */
public enum Terminal {
  COUNT("count", 0, 0),
  ANY("any", 0, 0),
  ALL("all", 0, 0),
  /** Takes the two ends of a window instead. */
  ALL_IN("allIn", 0, 0),
  KEEP("keep", 0, 0),
  KEEP_INTO("keepInto", 0, 1),
  SUM("sum", 1, 0),
  MIN("min", 1, 0),
  MAX("max", 1, 0),
  COUNT_BY("countBy", 1, 1),
  SUM_BY("sumBy", 2, 1),
  SUM_AND_COUNT_BY("sumBy", 2, 2);

  private final String method;
  private final int lanes;
  private final int outputs;

  Terminal(String method, int lanes, int outputs) {
    this.method = method;
    this.lanes = lanes;
    this.outputs = outputs;
  }

  /** Returns the terminal that a method of {@code Mask} is, if any. */
  public static Optional<Terminal> of(String method, int arity) {
    return Stream.of(values())
        .filter(t -> t.method.equals(method) && (t == ALL_IN ? 2 : t.lanes + t.outputs) == arity)
        .findAny();
  }

  /** Returns how many lanes it reads. */
  public int lanes() {
    return lanes;
  }

  /** Returns how many arrays it writes. */
  public int outputs() {
    return outputs;
  }

  /** Returns whether the kernel looks for a row that is missing, and succeeds if there is none. */
  public boolean seeksCounterexample() {
    return this == ALL || this == ALL_IN;
  }

  /** Returns whether the result has a bit for every row of the length. */
  public boolean writesRows() {
    return this == KEEP || this == KEEP_INTO;
  }

  /** Returns whether even the simplest plan needs a walk. */
  public boolean alwaysWalks() {
    return writesRows() || lanes > 0;
  }
}
