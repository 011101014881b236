package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import java.util.List;
import java.util.Optional;

/** The terminal {@code atLeast}. Its state is the number of rows still to find. */
final class AtLeastCode implements TerminalCode {
  private final Terms terms;
  private final Value.Local needed;
  private final Carry.State carry;

  AtLeastCode(Terms terms) {
    this.terms = terms;
    needed = terms.of("needed");
    carry = new Carry.State(needed, Optional.of(needed.apply(Operator.AT_MOST, 0)));
  }

  @Override
  public Signature signature() {
    return new Signature(
        "Counts %s until it has enough rows, and returns how many it lacks.",
        carry, List.of(needed));
  }

  @Override
  public List<Whole> decide(Summary summary) {
    Pair rows = summary.withinBounds();
    found(summary.rows(rows.must()), summary.code);
    summary.code.declare(terms.open, rows.open());
    return List.of();
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.leave(needed.apply(Operator.MINUS, words.count()));
  }

  private void found(Value rows, Statements code) {
    code.assign(needed, Operator.MINUS, rows);
    carry.stopIfEnough(code);
  }

  @Override
  public Value enter(Entry entry) {
    Value k = entry.job().number();
    return k.apply(Operator.AT_MOST, 0)
        .apply(Operator.OR_ELSE, entry.walk(k).apply(Operator.AT_MOST, 0));
  }
}
