package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Evaluates an expression on the summaries of the current block, or of one tile of a span. */
final class Summary {
  final boolean ofTile;
  final Value start;
  final Value shift;
  final Statements code;

  private final Terms terms;
  private final Runnable skip;

  /** Takes what adds the statement that passes over the block or the tile. */
  Summary(Terms terms, boolean ofTile, Statements code, Runnable skip) {
    this.terms = terms;
    this.ofTile = ofTile;
    this.code = code;
    this.skip = skip;
    start = ofTile ? terms.row : terms.start;
    shift = ofTile ? Terms.TILE : terms.of(int.class, "shift");
  }

  /** Declares {@code may} and {@code must}, without regard to the bounds. */
  Pair declare() {
    Pair result = evaluate();
    return new Pair(
        code.declare(terms.of("may"), result.may()), code.declare(terms.of("must"), result.must()));
  }

  /** Returns the summaries, without regard to the bounds. */
  private Pair evaluate() {
    Set<Expr> reused = terms.root.shared();
    terms.root.postOrder().stream()
        .filter(node -> node.op() == Op.XOR)
        .forEach(node -> reused.addAll(node.children()));
    return terms.root.fold(
        (node, operands) -> {
          Pair pair = of(node, operands);
          boolean cheap =
              node.op() == Op.NOT
                  || node.op() == Op.PREDICATE
                  || (node.op() == Op.PLANE && terms.readsLanes());
          return reused.contains(node) && !cheap ? pair.declare(node, terms, code) : pair;
        });
  }

  Pair of(Expr plane) {
    return ofTile
        ? new Pair(terms.ofTile(plane, "tileMay"), terms.ofTile(plane, "tileMust"))
        : new Pair(terms.block(plane).call("may"), terms.block(plane).call("must"));
  }

  private Pair of(Expr node, List<Pair> operands) {
    return switch (node.op()) {
      case PLANE -> of(node);
      case RANGE -> range(terms.ends(node));
      default -> Pair.of(node, operands, terms, code);
    };
  }

  /** Returns the children in which planes meet: all of them, if a summed one stores no counts. */
  Value meet(Overlap overlap) {
    Value meet = terms.formula(overlap.where(), "Meet", leaf -> of(leaf, List.of()).may(), code);
    for (Expr plane : overlap.summed()) {
      meet = meet.or(terms.counted(plane).not());
    }
    return meet;
  }

  /** Passes over the block or the tile if a set of its children is empty. */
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
  Optional<TerminalCode.Whole> openAll() {
    code.declare(terms.open, evaluate().may().and(touched()));
    if (!ofTile) {
      skipIfNone(terms.open);
    }
    return Optional.empty();
  }

  /**
   * Decides for a terminal that gives out rows in order. Consecutive full children are one run.
   *
   * @param run takes the rows from {@link Terms#row} to the end that it is given
   */
  Optional<TerminalCode.Whole> inRuns(BiConsumer<Value, Statements> run) {
    Pair rows = withinBounds();
    code.comment("Of consecutive full children, only the first is visited.");
    Value later = rows.must().and(rows.must().apply(Operator.SHIFT_LEFT, 1));
    code.declare(terms.open, rows.may().and(later.not()));
    return Optional.of(
        new TerminalCode.Whole(
            rows.must(),
            (full, childShift, inner) -> {
              Value children = Members.call(Blocks.class, "run", full, terms.i);
              Value size = Members.call(Blocks.class, "rows", children, childShift);
              run.accept(
                  inner.declare(terms.of("end"), terms.row.apply(Operator.PLUS, size)), inner);
            }));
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
