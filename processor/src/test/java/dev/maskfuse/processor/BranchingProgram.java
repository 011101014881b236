package dev.maskfuse.processor;

import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A random program whose scalars choose between masks, and its meaning a row at a time. */
final class BranchingProgram {
  static final String PARAMETERS =
      "Plane p0, Plane p1, Plane p2, IntLane x, IntLane y, Plane[] some, long[] set, Plane keys, long lo, long hi, int flags";

  /** The state of one row: each leaf's truth, with null for unknown, and the three locals. */
  record Row(Map<String, Boolean> leaves, int flags, List<Boolean> locals) {}

  private record Part(String text, Function<Row, Boolean> value) {}

  static final List<String> LEAVES =
      List.of(
          "where(p0)",
          "where(p1)",
          "where(p2)",
          "gt(x, 3)",
          "le(x, 6)",
          "eq(y, 2)",
          "in(y, 1, 5)",
          "in(x, set)",
          "matches(y, 1, 1)",
          "lookup(y, keys)",
          "anyOf(some)",
          "allOf(some)",
          "range(lo, hi)",
          "range(lo + 1, 70)");

  private final Random random;
  private final Part body;

  BranchingProgram(Random random) {
    this.random = random;
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      parts.add(assign("Mask ", i, mask(1, i)));
    }
    parts.add(block(2));
    parts.add(
        choose(
            "if (%s) {\n%s} else {\n%s}\n",
            assign("", 0, combine(local(0), mask(1, 3))), block(0)));
    body = sequence(parts);
  }

  /** Returns statements that leave the result in {@code m0}. */
  String text() {
    return body.text;
  }

  boolean selects(Map<String, Boolean> leaves, int flags) {
    return Objects.equals(
        body.value.apply(new Row(leaves, flags, Arrays.asList(new Boolean[3]))), true);
  }

  private Part block(int depth) {
    List<Part> parts = new ArrayList<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      int local = random.nextInt(2) * random.nextInt(3);
      if (depth > 0 && random.nextBoolean()) {
        parts.add(choose("if (%s) {\n%s} else {\n%s}\n", block(depth - 1), block(depth - 1)));
      } else {
        parts.add(
            assign(
                "", local, random.nextBoolean() ? mask(2, 3) : combine(local(local), mask(1, 3))));
      }
    }
    return sequence(parts);
  }

  /** Runs statements, and gives {@code m0}. */
  private static Part sequence(List<Part> parts) {
    return new Part(
        parts.stream().map(Part::text).collect(Collectors.joining()),
        row -> {
          for (Part part : parts) {
            Boolean unused = part.value.apply(row);
          }
          return row.locals.get(0);
        });
  }

  private static Part assign(String type, int local, Part value) {
    return new Part(
        type + "m" + local + " = " + value.text + ";\n",
        row -> row.locals.set(local, value.value.apply(row)));
  }

  private static Part local(int local) {
    return new Part("m" + local, row -> row.locals.get(local));
  }

  private Part choose(String form, Part then, Part otherwise) {
    int bit = 1 << random.nextInt(4);
    return new Part(
        form.formatted("(flags & " + bit + ") != 0", then.text, otherwise.text),
        row -> ((row.flags & bit) != 0 ? then : otherwise).value.apply(row));
  }

  private Part mask(int depth, int locals) {
    int kind = random.nextInt(depth == 0 ? 2 : 7);
    if (kind == 0 && locals > 0) {
      return local(random.nextInt(locals));
    }
    if (kind < 2) {
      String leaf = Seeds.pick(random, LEAVES);
      return new Part(leaf, row -> row.leaves.get(leaf));
    }
    Part first = mask(depth - 1, locals);
    return switch (kind) {
      case 2 -> new Part("not(" + first.text + ")", row -> not(first.value.apply(row)));
      case 3 -> choose("(%s ? %s : %s)", first, mask(depth - 1, locals));
      case 4 -> choose("either(%s, %s, %s)", first, mask(depth - 1, locals));
      default -> combine(first, mask(depth - 1, locals));
    };
  }

  private Part combine(Part a, Part b) {
    String operator = Seeds.pick(random, List.of("and", "or", "xor", "andNot"));
    return new Part(
        a.text + "." + operator + "(" + b.text + ")",
        row -> {
          Boolean x = a.value.apply(row);
          Boolean y = b.value.apply(row);
          return switch (operator) {
            case "and" -> and(x, y);
            case "or" -> not(and(not(x), not(y)));
            case "andNot" -> and(x, not(y));
            default -> (x == null || y == null) ? null : (Boolean) (x ^ y);
          };
        });
  }

  private static Boolean not(Boolean x) {
    return x == null ? null : (Boolean) !x;
  }

  private static Boolean and(Boolean x, Boolean y) {
    if (Objects.equals(x, false) || Objects.equals(y, false)) {
      return false;
    }
    return x == null ? null : y;
  }
}
