package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.RunOutput;
import java.util.List;
import java.util.Optional;

/** The terminal {@code forEachRun}, whose cost follows the runs and not the rows. */
record EachRunCode(Terms terms) implements TerminalCode {
  private Value.Local action() {
    return terms.of(RunConsumer.class, "action");
  }

  @Override
  public Signature signature() {
    Value.Local pending = terms.of("pending");
    return new Signature(
        "Passes on the runs of %s, and returns the last, which may yet grow.",
        new Carry.State(pending, Optional.empty()), List.of(action(), pending));
  }

  @Override
  public List<Whole> decide(Summary summary) {
    Value pending = terms.of("pending");
    return summary.inRuns((end, code) -> code.assign(pending, add("addRun", terms.row, end)));
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.leave(add("addWords", terms.batch, words.all()));
  }

  private Value add(String method, Object... rows) {
    return Members.call(RunOutput.class, method, terms.of("pending"), action(), List.of(rows));
  }

  @Override
  public Value enter(Entry entry) {
    List<Value.Local> action = entry.job().arguments();
    Value pending =
        entry.declare("pending", entry.walk(action, Members.field(RunOutput.class, "NONE")));
    return Members.call(RunOutput.class, "finish", pending, action);
  }
}
