package dev.maskfuse.processor;

import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A random program of about a thousand terms over {@link Inputs}. Its pieces are mostly joined by
 * XOR, so that a mistake in any of them shows in the result.
 */
final class LargeProgram implements ProgramText {
  /** What there is much of. */
  enum Shape {
    OPERATORS,
    PREDICATES,
    RANGES,
    SHARED_LOCALS,
    /** Ranges that are bounds, intervals that merge, and the values of one {@code in}. */
    ARGUMENTS
  }

  private static final List<String> OPERATORS = List.of("and", "or", "xor", "andNot");

  private final Random random;
  private final StringBuilder statements = new StringBuilder();
  private int locals;
  private final Term result;

  LargeProgram(Shape shape, Random random) {
    this.random = random;
    Term body =
        switch (shape) {
          case OPERATORS -> pieces(i -> plane());
          case PREDICATES -> pieces(this::predicate);
          case RANGES -> pieces(this::range);
          case SHARED_LOCALS -> sharedLocals();
          case ARGUMENTS -> arguments();
        };
    result = body.with("xor", plane());
  }

  @Override
  public String method(String type, String name, String moreParameters, String terminal) {
    return ProgramText.of(Inputs.PARAMETERS, statements.toString(), result.source())
        .method(type, name, moreParameters, terminal);
  }

  Model evaluate(Inputs inputs) {
    return Model.ofRows(inputs.length, row -> result.oracle().truth(inputs, row) == 1);
  }

  private Term pieces(IntFunction<Term> leaf) {
    Term whole = plane();
    for (int i = 0; i < 1_000; i += 5) {
      Term piece = leaf.apply(i);
      for (int j = 1; j < 5; j++) {
        piece = piece.with(Seeds.pick(random, OPERATORS), leaf.apply(i + j));
      }
      whole = local(whole.with("xor", piece.isNotTrue()));
    }
    return whole;
  }

  private Term sharedLocals() {
    Term before = plane();
    Term last = plane();
    for (int i = 0; i < 300; i++) {
      Term next = local(before.with("xor", last.with(Seeds.pick(random, OPERATORS), plane())));
      before = last;
      last = next;
    }
    return last.with("xor", before);
  }

  private Term arguments() {
    String bounds = list(400, i -> "range(lo0 / " + (i + 1) + ", p0.length())");
    String intervals = list(400, i -> "le(n1, " + (410 - i) + ")");
    String values = list(1_200, i -> String.valueOf(3 * i));
    return new Term(
        "allOf(%s, %s, in(n1, %s))".formatted(bounds, intervals, values),
        "",
        (in, row) -> {
          long value = in.numbers.integers[1][(int) row];
          int passes =
              in.numbers.isValid(1, row) ? Term.of(value >= 0 && value <= 11 && value % 3 == 0) : 0;
          return Math.min(Term.of(row >= in.ranges.get(0)[0]), passes);
        });
  }

  private static String list(int size, IntFunction<String> item) {
    return IntStream.range(0, size).mapToObj(item).collect(Collectors.joining(", "));
  }

  /** Names a term. Its oracle remembers one row, so that sharing takes no exponential time. */
  private Term local(Term value) {
    String name = "m" + locals++;
    statements.append("Mask %s = %s;\n".formatted(name, value.source()));
    List<Object> last = new ArrayList<>(List.of("", 0));
    return new Term(
        name,
        "",
        (in, row) -> {
          if (!last.get(0).equals(List.of(in, row))) {
            last.set(1, value.oracle().truth(in, row));
            last.set(0, List.of(in, row));
          }
          return (Integer) last.get(1);
        });
  }

  private Term plane() {
    int plane = random.nextInt(Inputs.PLANES);
    return new Term("where(p" + plane + ")", "", (in, row) -> Term.of(in.inPlane(plane, row)));
  }

  private Term predicate(int i) {
    int lane = random.nextInt(3);
    return new Term(
        "gt(n%s, (lo0 + %s) %% 19)".formatted(lane, i),
        "",
        (in, row) ->
            in.numbers.isValid(lane, row)
                ? Term.of(in.numbers.integers[lane][(int) row] > (in.ranges.get(0)[0] + i) % 19)
                : 0);
  }

  private Term range(int i) {
    int end = i + random.nextInt(1_000 - i) + 1;
    return new Term(
        "range(p0.length() * %s / 1000, p0.length() * %s / 1000)".formatted(i, end),
        "",
        (in, row) -> Term.of(in.length * i / 1_000 <= row && row < in.length * end / 1_000));
  }
}
