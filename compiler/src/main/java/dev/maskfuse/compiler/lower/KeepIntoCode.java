package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.util.List;

/** The terminal {@code keepInto}. */
record KeepIntoCode(Terms terms) implements TerminalCode {
  private Value.Local out() {
    return terms.of(long[].class, "out");
  }

  @Override
  public Signature signature() {
    return new Signature(
        "Writes %s to the output.", new Carry.Nothing(), List.of(out(), terms.of("length")));
  }

  /** A block without rows must still be cleared, so none is skipped. */
  @Override
  public List<Whole> decide(Summary summary) {
    Pair rows = summary.declare();
    summary.clip(rows);
    summary.code.run(
        Members.call(
            WordOutput.class,
            "fill",
            signature().parameters(),
            summary.start,
            summary.shift,
            rows.may(),
            rows.must()));
    summary.code.declare(terms.open, rows.open());
    return List.of();
  }

  @Override
  public List<Value> picks(Summary tile) {
    return List.of();
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.run(
        Members.call(
            WordOutput.class, "write", signature().parameters(), terms.batch, words.all()));
  }

  @Override
  public Value enter(Entry entry) {
    return entry.walk(entry.job().arguments(), entry.job().length());
  }
}
