package dev.maskfuse.compiler.ir;

import java.util.List;

/**
 * A predicate on a lane.
 *
 * @param lane the slot of the PLANE leaf that is the validity of its lane, or of the first of two
 * @param kind what the optimiser knows of it
 * @param arguments the slot of what it compares with; if it was merged, those of all its parts
 */
public record LaneTest(int lane, Kind kind, List<Integer> arguments) {
  /** The kinds of test. */
  public enum Kind {
    /** A number's equality with a value. */
    EQUAL,
    /** Any other comparison of a number with values, or the intersection of several. */
    INTERVAL,
    STRING_EQUAL,
    /** The union of some equalities. */
    ONE_OF,
    OTHER;

    /** The kinds, by their {@link #code}. */
    public static final List<Kind> ALL = List.of(values());

    /** Returns its number, which may differ between releases. */
    public int code() {
      return ALL.indexOf(this);
    }

    /** Returns whether it tests for an interval of numbers. */
    public boolean isInterval() {
      return this == EQUAL || this == INTERVAL;
    }

    /** Returns whether each of its arguments is one value that passes. */
    public boolean listsValues() {
      return this == EQUAL || this == STRING_EQUAL || this == ONE_OF;
    }
  }

  /** Returns one test of the arguments of several on one lane. */
  public static LaneTest merge(Kind kind, List<LaneTest> tests) {
    return new LaneTest(
        tests.get(0).lane,
        kind,
        tests.stream().flatMap(test -> test.arguments.stream()).distinct().sorted().toList());
  }
}
