package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** The terminal {@code forEachRow}. */
record EachRowCode(Terms terms) implements TerminalCode {
  @Override
  public Signature signature() {
    return new Signature(
        "Passes on each row of %s.",
        new Carry.Nothing(), List.of(terms.of(LongConsumer.class, "action")));
  }

  @Override
  public Optional<Whole> decide(Summary summary) {
    return summary.openAll();
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    code.run(
        Members.call(
            RowOutput.class, "forEach", signature().parameters(), terms.row, word.and(bounds)));
  }

  @Override
  public Value enter(Entry entry) {
    return entry.walk(entry.job().arguments());
  }
}
