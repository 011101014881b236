package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.util.List;
import java.util.Optional;

/** The terminal {@code keepInto}. */
record KeepIntoCode(Terms terms) implements TerminalCode {
  private Value.Local out() {
    return terms.of(long[].class, "out");
  }

  @Override
  public Signature signature() {
    return new Signature(
        "Writes the words of %s.", new Carry.Nothing(), List.of(out(), terms.of("length")));
  }

  /** A block without rows must still be cleared, so none is skipped. */
  @Override
  public Optional<Whole> decide(Summary summary) {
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
    return Optional.empty();
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    code.assign(out().at(index(terms.row)), word.and(bounds));
  }

  @Override
  public void stretch(Stretch stretch, Statements code) {
    Value first = code.declare(terms.of(int.class, "first"), index(terms.start));
    stretch.eachWord(word -> code.assign(out().at(first.apply(Operator.PLUS, terms.i)), word));
  }

  private static Value index(Value row) {
    return Members.call(WordOutput.class, "index", row);
  }

  @Override
  public Value enter(Entry entry) {
    return entry.walk(entry.job().arguments(), entry.job().length());
  }
}
