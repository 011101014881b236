package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.List;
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
  public List<Whole> decide(Summary summary) {
    summary.openAll();
    return summary.alone(
        (plane, children) -> forEach(plane, children, summary.start, summary.shift));
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.run(forEach(words.all()));
  }

  private Value forEach(Object... rows) {
    return Members.call(
        RowOutput.class, "forEach", signature().parameters(), terms.batch, List.of(rows));
  }

  @Override
  public Value enter(Entry entry) {
    return entry.walk(entry.job().arguments());
  }
}
