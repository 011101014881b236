package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Sizes audiences whose segments, and whose whole filter, are known only at run time. */
public final class AudienceDemo {
  private static final int USERS = 100_000;

  private final Random random = new Random(1);
  private final Map<String, Plane> segments =
      Map.of(
          "mobile", users(0.55),
          "tablet", users(0.1),
          "subscribed", users(0.4),
          "bounced", users(0.03),
          "staff", users(0.001));

  AudienceDemo() {}

  @MaskProgram
  static long reach(Plane[] interests, Plane[] required, Plane optedOut) {
    return anyOf(interests).and(allOf(required)).andNot(optedOut).count();
  }

  /** Takes a JSON file that holds a filter: {@code examples/audience.json} by default. */
  public static void main(String[] args) {
    if (args.length > 1) {
      fail("Give one JSON file, or none.");
    }
    String file = args.length == 0 ? "examples/audience.json" : args[0];
    AudienceDemo demo = new AudienceDemo();
    try (InputStream json = new FileInputStream(file)) {
      demo.showFilter(JsonFilter.parse(json), System.out);
    } catch (IOException | IllegalArgumentException e) {
      fail("Cannot use " + file + ": " + e.getMessage());
    }
    demo.showReach(System.out);
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(2);
  }

  void showFilter(JsonNode tree, PrintStream out) {
    Mask audience = new JsonFilter(segments, USERS).toMask(tree);
    long size = audience.count();
    Agreement.check(
        "The filter", LongStream.range(0, USERS).filter(user -> passes(tree, user)).count(), size);
    out.printf("The filter selects %s of %s users.%n%s%n", size, USERS, audience.explain());
  }

  void showReach(PrintStream out) {
    Plane[] interests = Stream.generate(() -> users(0.005)).limit(200).toArray(Plane[]::new);
    Plane[] required = {users(0.7), users(0.9)};
    Plane optedOut = users(0.02);
    long rowAtATime =
        LongStream.range(0, USERS)
            .filter(user -> Stream.of(interests).anyMatch(plane -> plane.contains(user)))
            .filter(user -> Stream.of(required).allMatch(plane -> plane.contains(user)))
            .filter(user -> !optedOut.contains(user))
            .count();
    long reach =
        Agreement.of(
            "reach",
            rowAtATime,
            AudienceDemoKernels.reach(interests, required, optedOut),
            reach(interests, required, optedOut));
    out.printf("Any of %s interests reaches %s users.%n", interests.length, reach);
  }

  private boolean passes(JsonNode node, long user) {
    if (node.isTextual()) {
      return Objects.requireNonNull(segments.get(node.textValue())).contains(user);
    }
    if (node.has("not")) {
      return !passes(node.get("not"), user);
    }
    return node.has("and")
        ? node.get("and").valueStream().allMatch(operand -> passes(operand, user))
        : node.get("or").valueStream().anyMatch(operand -> passes(operand, user));
  }

  private Plane users(double share) {
    return RandomRows.plane(USERS, share, random);
  }
}
