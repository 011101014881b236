package dev.maskfuse.processor.model;

import dev.maskfuse.compiler.ir.LaneTest;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A call of a predicate, with its arguments.
 *
 * @param method the method of {@code Masks}: a comparison other than {@code ne}, {@code between},
 *     {@code startsWith}, {@code matches}, {@code lookup}, or {@code in} with an array
 * @param values its other arguments, each a variable or a constant
 * @param withLane whether that is one more lane
 */
public record PredicateCall(LaneVariable lane, String method, List<Code> values, boolean withLane) {
  /** Takes a test that reads one lane. */
  public PredicateCall(LaneVariable lane, String method, List<Code> values) {
    this(lane, method, values, false);
  }

  /** Returns the kind of test. */
  public LaneTest.Kind kind() {
    if (withLane || lane.type() == LaneType.STRING) {
      return !withLane && method.equals("eq") ? LaneTest.Kind.STRING_EQUAL : LaneTest.Kind.OTHER;
    }
    return switch (method) {
      case "eq" -> LaneTest.Kind.EQUAL;
      case "lt", "le", "gt", "ge", "between" -> LaneTest.Kind.INTERVAL;
      default -> LaneTest.Kind.OTHER;
    };
  }

  /** Returns the call as a program would spell it. */
  public String text() {
    return values.stream()
        .map(Code::text)
        .collect(Collectors.joining(", ", method + "(" + lane.name() + ", ", ")"));
  }
}
