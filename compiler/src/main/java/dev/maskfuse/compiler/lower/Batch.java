package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.runtime.kernel.Scratch;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of a count that takes busy tiles several at a time, through {@link Scratch}. */
final class Batch {
  /** The loop over a tile's open words is as quick for two planes. */
  private static final int MIN_PLANES = 3;

  final Routine routine;

  private final Terms terms;
  private final Value.Local batch;

  private Batch(Terms terms) {
    this.terms = terms;
    batch = terms.of("batch");
    Value.Local scratch = terms.of(Scratch.class, "scratch");
    Value.Local size = terms.of(int.class, "size");
    Statements code = new Statements();
    for (Expr plane : terms.planes) {
      code.declare(
          words(plane),
          scratch.call(
              "flatten",
              terms.planes.indexOf(plane),
              terms.block(plane),
              terms.of(plane, "Tile"),
              batch,
              terms.start));
    }
    code.declare(size, Members.call(Scratch.class, "words", batch));
    Value result = words(terms.planes.get(0));
    code.count(
        terms.i,
        Value.of(0),
        size,
        () ->
            code.assign(
                result.at(terms.i),
                terms.formula(terms.words, "Word", plane -> words(plane).at(terms.i), code)));
    routine =
        new Routine(
            "batch",
            "Counts a batch of tiles, from flat copies of their words.",
            long.class,
            Stream.concat(terms.tiles().stream(), Stream.of(batch, terms.start)).toList(),
            List.of(
                new Statement.Using(
                    new Statement.Declare(scratch, Members.call(Scratch.class, "borrow")),
                    code.list(),
                    Members.call(Scratch.class, "count", result, size))));
  }

  /** Returns the batches of a count, if it has enough planes and reads nothing else. */
  static Optional<Batch> of(Terms terms) {
    return terms.planes.size() >= MIN_PLANES && terms.ranges.isEmpty() && !terms.readsLanes()
        ? Optional.of(new Batch(terms))
        : Optional.empty();
  }

  private Value.Local words(Expr plane) {
    return terms.of(long[].class, plane, "Words");
  }

  /** Counts a batch from the current tile on, if its open words are enough to pay for one. */
  void take(Value open, TerminalCode terminal, Statements code) {
    Value tiles = terms.of("tiles");
    code.when(
        Members.call(Scratch.class, "pays", open, terms.lo, terms.hi, terms.row),
        () -> {
          code.declare(
              batch, Members.call(Scratch.class, "batch", terms.i, tiles, terms.hi, terms.start));
          terminal.tiles(routine.call(routine.parameters()), batch, code);
          code.assign(tiles, Operator.AND, batch.not());
          code.next();
        });
  }
}
