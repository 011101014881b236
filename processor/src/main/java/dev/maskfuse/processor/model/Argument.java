package dev.maskfuse.processor.model;

import dev.maskfuse.compiler.ir.LaneTest;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a predicate compares its lane with.
 *
 * @param lane the lane
 * @param method the method of {@code Masks}: a comparison other than {@code ne}, {@code between},
 *     {@code matches}, {@code lookup}, or {@code in} with an array
 * @param values its other arguments, each a variable or a constant
 */
public record Argument(Lane lane, String method, List<Code> values) {
  /** Returns the kind of test. */
  public LaneTest.Kind kind() {
    return switch (method) {
      case "matches" -> LaneTest.Kind.MATCHES;
      case "in" -> LaneTest.Kind.IN;
      case "lookup" -> LaneTest.Kind.LOOKUP;
      case "eq", "lt", "le", "gt", "ge", "between" -> LaneTest.Kind.INTERVAL;
      default -> throw new AssertionError("No kind of test is known for " + method);
    };
  }

  /** Returns the call as a program would spell it. */
  public String text() {
    return values.stream()
        .map(Code::text)
        .collect(Collectors.joining(", ", method + "(" + lane.name() + ", ", ")"));
  }
}
