package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import java.util.List;

/** The search for one row, which serves {@code any}, {@code all} and {@code allIn}. */
record AnyCode(Terms terms) implements TerminalCode {
  private static final Carry FOUND = new Carry.Found();

  @Override
  public Signature signature() {
    return new Signature("Looks for a row in %s.", FOUND, List.of());
  }

  @Override
  public List<Whole> decide(Summary summary) {
    Pair rows = summary.withinBounds();
    FOUND.take(rows.must().isNotZero(), summary.code);
    summary.code.declare(terms.open, rows.open());
    return List.of();
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.leave(words.count().isNotZero());
  }

  @Override
  public Value enter(Entry entry) {
    if (entry.job().terminal().seeksCounterexample()) {
      return entry.walk().not();
    }
    return entry
        .meeting(terms.root, List.of())
        .map(meeting -> meeting.isNotZero().apply(Operator.AND_THEN, entry.walk()))
        .orElseGet(entry::walk);
  }
}
