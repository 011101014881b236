package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.kernel.Reductions;
import java.util.List;
import java.util.Optional;

/** The terminals {@code sum}, {@code min} and {@code max}; see {@link Reductions}. */
record ReductionCode(Terms terms) implements TerminalCode {
  private Value.Local lane() {
    return terms.job.lanes().get(0);
  }

  private boolean sums() {
    return terms.job.terminal() == Terminal.SUM;
  }

  @Override
  public Signature signature() {
    return new Signature(
        sums() ? "Adds up the values of %s." : "Compares the values of %s.",
        new Carry.Nothing(),
        List.of());
  }

  @Override
  public void take(BatchWords words, Statements code) {
    // A sum of integers may take the sieve's predicates into its own loop.
    List<?> rows =
        sums() && lane().type() != DoubleLane.class
            ? List.of(terms.job.sieve().stream().toList(), words.candidates())
            : List.of(words.all());
    code.run(
        Members.call(Reductions.class, terms.job.terminal().method(), lane(), terms.batch, rows));
  }

  @Override
  public Optional<Value> result() {
    Class<?> type = lane().type();
    String number = type == IntLane.class ? "int" : type == LongLane.class ? "long" : "double";
    if (!sums()) {
      Value greatest = Value.of(terms.job.terminal() == Terminal.MAX);
      return Optional.of(Members.call(Reductions.class, number + "Extreme", terms.batch, greatest));
    }
    return Optional.of(
        type == DoubleLane.class
            ? Members.call(Reductions.class, "doubleSum", terms.batch)
            : Members.call(Reductions.class, "longSum", terms.batch, lane().name()));
  }

  @Override
  public Value enter(Entry entry) {
    return entry.walk();
  }
}
