package dev.maskfuse.processor;

import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random mask as Java and as SQL, with an oracle that evaluates it one row at a time. */
final class RandomProgram implements ProgramText {
  /** What a program may use. */
  enum Vocabulary {
    PLANES,
    SETS,
    /** Also predicates on integers and strings, which mean the same in SQL. */
    INTEGERS,
    EVERYTHING
  }

  /** A term that folds away gives a program a length. */
  private static final String WITH_LENGTH = ".or(anyOf().and(p0))";

  private static final Pattern LOCAL = Pattern.compile("\\bm\\d");

  private final Random random;
  private final Vocabulary vocabulary;
  private final List<Term> locals = new ArrayList<>();
  private final StringBuilder statements = new StringBuilder();
  private final Term body;

  RandomProgram(Vocabulary vocabulary, Random random) {
    this.random = random;
    this.vocabulary = vocabulary;
    for (int i = random.nextInt(3); i > 0; i--) {
      Term value = mask(random.nextInt(3));
      statements.append("%s m%s = %s; ".formatted(i == 1 ? "Mask" : "var", i, value.source()));
      locals.add(value.named("m" + i));
    }
    Term mask = mask(random.nextInt(4));
    body = random.nextInt(3) == 0 ? mask.with("and", range()) : mask;
  }

  private RandomProgram(RandomProgram larger, Term body) {
    random = larger.random;
    vocabulary = larger.vocabulary;
    statements.append(LOCAL.matcher(body.source()).find() ? larger.statements : "");
    this.body = body;
  }

  /** Returns the programs that have one operator or one local less. */
  Stream<RandomProgram> simpler() {
    return body.simpler().get().map(term -> new RandomProgram(this, term));
  }

  @Override
  public String method(String type, String name, String moreParameters, String terminal) {
    return ProgramText.of(Inputs.PARAMETERS, statements.toString(), body.source() + WITH_LENGTH)
        .method(type, name, moreParameters, terminal);
  }

  String sql() {
    return body.sql();
  }

  Model evaluate(Inputs inputs) {
    return Model.sample(
        inputs.length, inputs.tellingRows(), row -> body.oracle().truth(inputs, row) == 1);
  }

  private Term mask(int depth) {
    int choice = depth == 0 ? random.nextInt(3) : random.nextInt(3, 11);
    boolean numbers = vocabulary == Vocabulary.INTEGERS || vocabulary == Vocabulary.EVERYTHING;
    if (choice < 3 && numbers && random.nextInt(4) > 0) {
      return RandomPredicates.next(vocabulary == Vocabulary.EVERYTHING, random);
    } else if (choice == 0 && vocabulary != Vocabulary.PLANES) {
      return random.nextBoolean() ? range() : flag();
    } else if (choice == 1 && !locals.isEmpty()) {
      return Seeds.pick(random, locals);
    } else if (choice < 3 && vocabulary != Vocabulary.PLANES && random.nextInt(3) == 0) {
      return array();
    } else if (choice < 3) {
      Term plane = plane();
      return plane.spelled("where(" + plane.source() + ")");
    } else if (choice == 3) {
      return random.nextInt(3) == 0 ? operand(depth - 1).isNotTrue() : operand(depth - 1).not();
    } else if (choice < 6 && vocabulary != Vocabulary.PLANES && random.nextInt(4) == 0) {
      return quorum(depth);
    } else if (choice < 6) {
      return junction(choice == 4, depth);
    }
    return mask(depth - 1)
        .with(Seeds.pick(random, List.of("and", "or", "xor", "andNot")), operand(depth - 1));
  }

  private Term junction(boolean all, int depth) {
    int size = Seeds.pick(random, List.of(0, 1, 2, 2, 2, 3, 3, 4));
    List<Term> terms = Stream.generate(() -> operand(depth - 1)).limit(size).toList();
    Term none =
        new Term(all ? "allOf()" : "anyOf()", String.valueOf(all), (in, row) -> Term.of(all));
    return terms.stream()
        .reduce(none, (a, b) -> a.with(all ? "and" : "or", b))
        .spelled(
            terms.stream()
                .map(Term::source)
                .collect(Collectors.joining(", ", all ? "allOf(" : "anyOf(", ")")));
  }

  /**
   * Where there is no SQL to write, k may be known only at run time, and the planes be in an array.
   */
  private Term quorum(int depth) {
    int k = random.nextInt(4);
    int form = vocabulary == Vocabulary.EVERYTHING ? random.nextInt(3) : 0;
    List<Term> terms =
        Stream.generate(() -> operand(depth - 1)).limit(random.nextInt(1, 5)).toList();
    Function<String, String> count =
        test ->
            terms.stream()
                .map(term -> "(" + term.sql() + test + ")::INT")
                .collect(Collectors.joining(" + "));
    String operands =
        form == 2
            ? "firstPlanes"
            : terms.stream().map(Term::source).collect(Collectors.joining(", "));
    return new Term(
        "atLeastOf(%s, %s)".formatted(form == 0 ? k : "lastPlanes.size() - " + k, operands),
        "(CASE WHEN %s >= %s THEN true WHEN %s < %2$s THEN false END)"
            .formatted(count.apply(" IS TRUE"), k, count.apply(" IS NOT FALSE")),
        (in, row) -> {
          int wanted = form == 0 ? k : Inputs.PLANES - in.cut - k;
          int[] truths = form == 2 ? new int[in.cut] : new int[terms.size()];
          Arrays.setAll(
              truths,
              i -> form == 2 ? Term.of(in.inPlane(i, row)) : terms.get(i).oracle().truth(in, row));
          Arrays.sort(truths);
          return wanted <= 0 ? 1 : wanted > truths.length ? -1 : truths[truths.length - wanted];
        });
  }

  /** Joins the first few planes, or the last few, as {@link Inputs} passes them. */
  private Term array() {
    boolean all = random.nextBoolean();
    boolean first = random.nextBoolean();
    // SQL has no arrays of a size that each call chooses.
    if (vocabulary == Vocabulary.INTEGERS) {
      return junction(all, 1);
    }
    return new Term(
        (all ? "allOf" : "anyOf") + (first ? "(firstPlanes)" : "(lastPlanes)"),
        "",
        (in, row) -> {
          for (int plane = first ? 0 : in.cut; plane < (first ? in.cut : Inputs.PLANES); plane++) {
            if (in.inPlane(plane, row) != all) {
              return Term.of(!all);
            }
          }
          return Term.of(all);
        });
  }

  private Term operand(int depth) {
    return random.nextInt(vocabulary == Vocabulary.PLANES ? 2 : 3) == 0 ? plane() : mask(depth);
  }

  private Term plane() {
    int plane = random.nextInt(Inputs.PLANES);
    return new Term("p" + plane, "p" + plane, (in, row) -> Term.of(in.inPlane(plane, row)));
  }

  private Term flag() {
    int lane = random.nextInt(Inputs.FLAGS);
    String name = "f" + lane;
    return random.nextInt(6) == 0
        ? new Term(
            "isNull(" + name + ")",
            "(" + name + " IS NULL)",
            (in, row) -> Term.of(in.flagIsNull(lane, row)))
        : new Term(
            "where(" + name + ")",
            name,
            (in, row) -> in.flagIsNull(lane, row) ? 0 : Term.of(in.flag(lane, row)));
  }

  private Term range() {
    int range = random.nextInt(Inputs.RANGES);
    return new Term(
        "range(lo%1$s, hi%1$s)".formatted(range),
        "r" + range,
        (in, row) -> Term.of(in.inRange(range, row)));
  }

  @Override
  public String toString() {
    return statements + body.source();
  }
}
