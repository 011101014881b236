package dev.maskfuse.processor;

import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random mask as source text, with an oracle that evaluates it one row at a time. */
final class RandomProgram {
  /** False, unknown and true are -1, 0 and 1, so that AND is min, OR is max and NOT is minus. */
  private interface Oracle {
    int truth(Inputs inputs, long row);
  }

  private record Term(String source, Oracle oracle) {}

  private final Random random;
  private final boolean planesOnly;
  private final List<Term> locals = new ArrayList<>();
  private final StringBuilder statements = new StringBuilder();
  private final Term result;

  RandomProgram(Random random) {
    this.random = random;
    planesOnly = random.nextInt(3) == 0;
    for (int i = random.nextInt(3); i > 0; i--) {
      Term value = mask(2);
      statements.append("%s m%s = %s; ".formatted(i == 1 ? "Mask" : "var", i, value.source));
      locals.add(new Term("m" + i, value.oracle));
    }
    Term body = mask(random.nextInt(4));
    body = random.nextInt(3) == 0 ? binary(body, "and", range()) : body;
    // A term that folds away gives the program a length.
    result = new Term(body.source + ".or(anyOf().and(p0))", body.oracle);
  }

  /** Returns the program as an annotated method that ends in a terminal. */
  String method(String type, String name, String moreParameters, String terminal) {
    return "@MaskProgram static %s %s(%s%s) { %s%s%s.%s; }\n"
        .formatted(
            type,
            name,
            Inputs.PARAMETERS,
            moreParameters,
            statements,
            type.equals("void") ? "" : "return ",
            result.source,
            terminal);
  }

  Model evaluate(Inputs inputs) {
    return Model.sample(
        inputs.length, inputs.tellingRows(), row -> result.oracle.truth(inputs, row) == 1);
  }

  private Term mask(int depth) {
    int choice = depth == 0 ? random.nextInt(3) : random.nextInt(3, 11);
    if (choice == 0 && !planesOnly) {
      return random.nextBoolean() ? range() : flag();
    } else if (choice == 1 && !locals.isEmpty()) {
      return Seeds.pick(random, locals);
    } else if (choice < 3) {
      Term plane = plane();
      return new Term("where(" + plane.source + ")", plane.oracle);
    } else if (choice == 3) {
      Term inner = operand(depth - 1);
      return random.nextInt(3) == 0
          ? new Term(
              "isNotTrue(" + inner.source + ")", (in, row) -> of(inner.oracle.truth(in, row) != 1))
          : new Term("not(" + inner.source + ")", (in, row) -> -inner.oracle.truth(in, row));
    } else if (choice < 6) {
      return junction(choice == 4, depth);
    }
    String op = Seeds.pick(random, List.of("and", "or", "xor", "andNot"));
    return binary(mask(depth - 1), op, operand(depth - 1));
  }

  private static int of(boolean value) {
    return value ? 1 : -1;
  }

  private Term junction(boolean all, int depth) {
    int size = Seeds.pick(random, List.of(0, 1, 2, 2, 2, 3, 3, 4));
    List<Term> terms = Stream.generate(() -> operand(depth - 1)).limit(size).toList();
    return new Term(
        terms.stream()
            .map(Term::source)
            .collect(Collectors.joining(", ", all ? "allOf(" : "anyOf(", ")")),
        (in, row) -> {
          int truth = of(all);
          for (Term term : terms) {
            int own = term.oracle.truth(in, row);
            truth = all ? Math.min(truth, own) : Math.max(truth, own);
          }
          return truth;
        });
  }

  private static Term binary(Term left, String op, Term right) {
    Oracle a = left.oracle;
    Oracle b = right.oracle;
    return new Term(
        left.source + "." + op + "(" + right.source + ")",
        switch (op) {
          case "and" -> (in, row) -> Math.min(a.truth(in, row), b.truth(in, row));
          case "or" -> (in, row) -> Math.max(a.truth(in, row), b.truth(in, row));
          case "xor" -> (in, row) -> -a.truth(in, row) * b.truth(in, row);
          default -> (in, row) -> Math.min(a.truth(in, row), -b.truth(in, row));
        });
  }

  private Term operand(int depth) {
    return random.nextInt(planesOnly ? 2 : 3) == 0 ? plane() : mask(depth);
  }

  private Term plane() {
    int plane = random.nextInt(Inputs.PLANES);
    return new Term("p" + plane, (in, row) -> of(in.inPlane(plane, row)));
  }

  private Term flag() {
    int lane = random.nextInt(Inputs.FLAGS);
    return random.nextInt(6) == 0
        ? new Term("isNull(f" + lane + ")", (in, row) -> of(in.flagIsNull(lane, row)))
        : new Term(
            "where(f" + lane + ")",
            (in, row) -> in.flagIsNull(lane, row) ? 0 : of(in.flag(lane, row)));
  }

  private Term range() {
    int range = random.nextInt(Inputs.RANGES);
    return new Term(
        "range(lo%1$s, hi%1$s)".formatted(range), (in, row) -> of(in.inRange(range, row)));
  }

  @Override
  public String toString() {
    return statements + result.source;
  }
}
