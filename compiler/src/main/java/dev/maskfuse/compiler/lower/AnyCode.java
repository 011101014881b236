package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import java.util.List;
import java.util.Optional;

/** The search for one row, which serves {@code any}, {@code all} and {@code allIn}. */
record AnyCode(Terms terms) implements TerminalCode {
  private static final Carry FOUND = new Carry.Found();

  @Override
  public Signature signature() {
    return new Signature("Looks for a row in %s.", FOUND, List.of());
  }

  @Override
  public Optional<Whole> decide(Summary summary) {
    Pair rows = summary.withinBounds();
    FOUND.take(rows.must().isNotZero(), summary.code);
    summary.code.declare(terms.open, rows.open());
    return Optional.empty();
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    FOUND.take(code.declare(terms.of("word"), word.and(bounds)).isNotZero(), code);
  }

  @Override
  public boolean writes() {
    return false;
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
