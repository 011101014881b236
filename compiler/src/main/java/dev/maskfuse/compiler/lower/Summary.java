package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Evaluates an expression on the summaries of the current block, or on the marks of one tile. */
final class Summary {
  final Value start;
  final Value shift;
  final Statements code;

  private final Terms terms;
  private final Optional<Reads> marks;
  private final Runnable skip;

  private Summary(Terms terms, Optional<Reads> marks, Statements code, Runnable skip) {
    this.terms = terms;
    this.marks = marks;
    this.code = code;
    this.skip = skip;
    start = marks.isPresent() ? terms.row : terms.start;
    shift = marks.isPresent() ? Terms.TILE : terms.shift;
  }

  /** Takes what adds the statement that passes over the block. */
  static Summary ofBlock(Terms terms, Statements code, Runnable skip) {
    return new Summary(terms, Optional.empty(), code, skip);
  }

  static Summary ofTile(Terms terms, Reads marks, Statements code) {
    return new Summary(terms, Optional.of(marks), code, code::next);
  }

  /** Declares {@code may} and {@code must}, without regard to the bounds. */
  Pair declare() {
    Pair result = evaluate();
    return new Pair(
        code.declare(terms.of("may"), result.may()), code.declare(terms.of("must"), result.must()));
  }

  /** Returns the summaries, without regard to the bounds. */
  Pair evaluate() {
    Expr rows = asRead(terms.root);
    Set<Expr> reused = rows.shared();
    rows.postOrder().stream()
        .filter(node -> node.op() == Op.XOR)
        .forEach(node -> reused.addAll(node.children()));
    return rows.fold(
        (node, operands) -> {
          Pair pair = of(node, operands);
          boolean cheap = node.op() == Op.NOT || (node.op() == Op.PLANE && terms.readsLanes());

          return reused.contains(node) && !cheap ? pair.declare(node, terms, code) : pair;
        });
  }

  private Expr asRead(Expr expression) {
    return marks.map(reads -> reads.unions.of(expression)).orElse(expression);
  }

  Pair of(Expr plane) {
    Function<String, Value> half =
        name ->
            marks.isPresent()
                ? Members.call(Marks.class, name, marks.get().array(plane), terms.i)
                : terms.block(plane).call(name);
    return new Pair(half.apply("may"), half.apply("must"));
  }

  private Pair of(Expr node, List<Pair> operands) {
    return switch (node.op()) {
      case PLANE -> of(node);
      case RANGE -> range(terms.ends(node));
      case SIEVE -> sieve(terms.job.sieve().orElseThrow());
      default -> Pair.of(node, operands, terms, code);
    };
  }

  /** A sieve knows nothing of single words. */
  private Pair sieve(Value sieve) {
    return marks.isPresent()
        ? new Pair(Value.all(), Value.none())
        : new Pair(sieve.call("may"), sieve.call("must"));
  }

  /** Returns the children in which planes meet: all of them, if a summed one stores no counts. */
  Value meet() {
    Value meet =
        terms.formula(
            asRead(terms.overlap.orElseThrow().where()),
            "Meet",
            leaf -> of(leaf, List.of()).may(),
            code);
    for (Expr plane : terms.summed()) {
      meet = meet.or(terms.counted(plane).not());
    }
    return meet;
  }

  /**
   * Declares as {@link Terms#open} the children within the bounds in which planes meet, and returns
   * {@code may} and {@code must}.
   */
  Pair wherePlanesMeet() {
    code.declare(terms.open, meet());
    skipIfNone(terms.open);
    code.assign(terms.open, Operator.AND, touched());
    return declare();
  }

  /**
   * Returns the open children in which one of the summed planes is alone, and so has just the rows.
   *
   * @param copy returns the call that takes some children of a plane's block
   */
  List<TerminalCode.Whole> alone(BiFunction<Value, Value, Value> copy) {
    if (terms.overlap.isEmpty()) {
      return List.of();
    }
    code.comment("Where the planes do not meet, the rows are one plane's as they stand.");
    Value alone = code.declare(terms.of("alone"), inside(terms.open.and(meet().not())));
    List<TerminalCode.Whole> wholes = new ArrayList<>();
    for (Expr plane : terms.summed()) {
      Value own = terms.summed().size() == 1 ? alone : alone.and(of(plane).may());
      wholes.add(
          new TerminalCode.Whole(
              own,
              Members.call(Blocks.class, "leading", terms.open, own),
              (taken, inner) -> inner.run(copy.apply(terms.block(plane), taken))));
    }
    return wholes;
  }

  /** Passes over the block if a set of its children is empty. */
  void skipIfNone(Value children) {
    code.when(children.isZero(), skip);
  }

  /** Narrows {@code may} and {@code must} to the bounds. */
  void clip(Pair declared) {
    code.assign(declared.may(), Operator.AND, touched());
    code.assign(declared.must(), inside(declared.must()));
  }

  /** Declares {@code may} and {@code must} within the bounds, and skips what has no rows. */
  Pair withinBounds() {
    Pair rows = declare();
    skipIfNone(rows.may());
    clip(rows);
    return rows;
  }

  /** Decides for a terminal that does something at every row, and so opens full children too. */
  void openAll() {
    code.declare(terms.open, evaluate().may().and(touched()));
    skipIfNone(terms.open);
  }

  /**
   * Decides for a terminal that gives out rows in order. Consecutive full children are one run.
   *
   * @param run takes the rows from {@link Terms#row} to the end that it is given
   */
  List<TerminalCode.Whole> inRuns(BiConsumer<Value, Statements> run) {
    Pair rows = withinBounds();
    code.declare(terms.open, rows.may());
    return List.of(
        new TerminalCode.Whole(
            rows.must(),
            Members.call(Blocks.class, "run", rows.must(), terms.i),
            (taken, inner) -> run.accept(terms.row.apply(Operator.PLUS, rows(taken)), inner)));
  }

  /** Returns the children that the bounds touch. */
  Value touched() {
    return range(List.of(terms.lo, terms.hi)).may();
  }

  /** Returns those of some children that lie wholly within the bounds. */
  Value inside(Value children) {
    return Members.call(Ranges.class, "inside", children, terms.lo, terms.hi, start, shift);
  }

  /** Returns the number of rows in some children. */
  Value rows(Value children) {
    return Members.call(Blocks.class, "rows", children, shift);
  }

  private Pair range(List<Value.Local> ends) {
    return new Pair(
        Members.call(Ranges.class, "may", ends, start, shift),
        Members.call(Ranges.class, "must", ends, start, shift));
  }
}
