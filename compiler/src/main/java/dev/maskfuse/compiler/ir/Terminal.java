package dev.maskfuse.compiler.ir;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The operations that end a program. */
public enum Terminal {
  COUNT("count"),
  ANY("any"),
  ALL("all"),
  ALL_IN("allIn", Takes.NUMBER, Takes.NUMBER),
  AT_LEAST("atLeast", Takes.NUMBER),
  KEEP("keep"),
  KEEP_INTO("keepInto", Takes.ARRAY),
  ROWS_INTO("rowsInto", Takes.NUMBER, Takes.ARRAY),
  OFFSETS_INTO("offsetsInto", Takes.NUMBER, Takes.ARRAY),
  FOR_EACH_ROW("forEachRow", Takes.ACTION),
  FOR_EACH_RUN("forEachRun", Takes.ACTION),
  COUNT_EACH("countEach", Takes.PLANES, Takes.ARRAY),
  SUM("sum", Takes.LANE),
  MIN("min", Takes.LANE),
  MAX("max", Takes.LANE),
  COUNT_BY("countBy", Takes.LANE, Takes.ARRAY),
  SUM_BY("sumBy", Takes.LANE, Takes.LANE, Takes.ARRAY),
  SUM_AND_COUNT_BY("sumBy", Takes.LANE, Takes.LANE, Takes.ARRAY, Takes.ARRAY),
  AGGREGATE("aggregate"),
  LARGEST_INTO("largestInto", Takes.LANE, Takes.ARRAY),
  SMALLEST_INTO("smallestInto", Takes.LANE, Takes.ARRAY),
  LAST_ROWS_INTO("lastRowsInto", Takes.NUMBER, Takes.ARRAY),
  /** It has no walk, which could not be suspended: the whole plan goes into a sieve. */
  CURSOR("cursor");

  /** The kinds of argument. */
  public enum Takes {
    NUMBER,
    LANE,
    /** An array of planes, which take part in the length check. */
    PLANES,
    /** An array to write to. */
    ARRAY,
    /** A callback. */
    ACTION
  }

  private final String method;
  private final int lanes;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Takes> parameters;

  Terminal(String method, Takes... parameters) {
    this.method = method;
    this.parameters = List.of(parameters);
    lanes = Collections.frequency(this.parameters, Takes.LANE);
  }

  /** Returns the terminal that a method of {@code Mask} is, if any. */
  public static Optional<Terminal> of(String method, int arity) {
    return Stream.of(values())
        .filter(t -> t.method.equals(method) && t.parameters.size() == arity)
        .findAny();
  }

  /** Returns the name of the method. */
  public String method() {
    return method;
  }

  /** Returns a name for a variable that holds the result. */
  public String resultName() {
    return this == KEEP
        ? "kept"
        : this == AGGREGATE ? "totals" : isPaged() || choosesWindows() ? "size" : method;
  }

  /** Returns the kind of each argument. */
  public List<Takes> parameters() {
    return parameters;
  }

  /** Returns whether its walk takes one argument in place of those, a collector of batches. */
  public boolean collects() {
    return this == AGGREGATE || choosesWindows();
  }

  /** Returns whether that collector chooses which rows to walk next. */
  public boolean choosesWindows() {
    return this == LARGEST_INTO || this == SMALLEST_INTO || this == LAST_ROWS_INTO;
  }

  /** Returns how many lanes its walk takes. They are its first arguments. */
  public int lanes() {
    return collects() ? 0 : lanes;
  }

  /** Returns what {@code Mask} calls the arguments of its walk, other than the numbers. */
  public List<String> parameterNames() {
    return switch (this) {
      case COUNT, ANY, ALL, ALL_IN, AT_LEAST, KEEP, CURSOR -> List.of();
      case AGGREGATE -> List.of("aggregator");
      case LARGEST_INTO, SMALLEST_INTO, LAST_ROWS_INTO -> List.of("search");
      case KEEP_INTO -> List.of("words");
      case ROWS_INTO, OFFSETS_INTO -> List.of("out");
      case FOR_EACH_ROW, FOR_EACH_RUN -> List.of("action");
      case COUNT_EACH -> List.of("facets", "counts");
      case SUM, MIN, MAX -> List.of("values");
      case COUNT_BY -> List.of("keys", "counts");
      case SUM_BY, SUM_AND_COUNT_BY -> List.of("keys", "values", "sums", "counts");
    };
  }

  /** Returns whether it gives its result only to an array or a callback. */
  public boolean isVoid() {
    return !isPaged()
        && !collects()
        && (parameters.contains(Takes.ARRAY) || parameters.contains(Takes.ACTION));
  }

  /** Returns whether it starts at a given row, and stops when its array is full. */
  public boolean isPaged() {
    return this == ROWS_INTO || this == OFFSETS_INTO;
  }

  /** Returns whether the kernel looks for a row that is missing, and succeeds if there is none. */
  public boolean seeksCounterexample() {
    return this == ALL || this == ALL_IN;
  }

  /** Returns whether it may stop before it has seen every row. */
  public boolean searches() {
    return this == ANY
        || this == AT_LEAST
        || isPaged()
        || seeksCounterexample()
        || choosesWindows();
  }

  /** Returns whether the result has a bit for every row of the length. */
  public boolean writesRows() {
    return this == KEEP || this == KEEP_INTO;
  }

  /** Returns whether even the simplest plan needs a walk, as all do but those that only count. */
  public boolean alwaysWalks() {
    return this != COUNT && this != ANY && this != AT_LEAST && !seeksCounterexample();
  }
}
