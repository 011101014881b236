package dev.maskfuse.compiler.ir;

import java.util.List;

/**
 * A predicate on a lane of values.
 *
 * @param lane the slot of the PLANE leaf that is the lane's validity
 * @param kind what it tests
 * @param arguments the slot of what it compares with; for an interval, of all that it intersects
 */
public record LaneTest(int lane, Kind kind, List<Integer> arguments) {
  /** The kinds of test, cheapest first. */
  public enum Kind {
    /** Every comparison but {@code ne}, which is the complement of one. */
    INTERVAL("between"),
    MATCHES("matches"),
    IN("in"),
    LOOKUP("lookup");

    /** The kinds, by their {@link #code}. */
    public static final List<Kind> ALL = List.of(values());

    private final String method;

    Kind(String method) {
      this.method = method;
    }

    /** Returns its number, which may differ between releases. */
    public int code() {
      return ALL.indexOf(this);
    }

    /** Returns the method of the contract's {@code Lanes} that makes the test. */
    public String method() {
      return method;
    }
  }
}
