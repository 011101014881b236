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
  public Optional<Whole> decide(Summary summary) {
    return summary.inRuns((end, code) -> add("addRun", end, code));
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    add("addWord", word.and(bounds), code);
  }

  private void add(String method, Value rows, Statements code) {
    Value pending = terms.of("pending");
    code.assign(pending, Members.call(RunOutput.class, method, pending, action(), terms.row, rows));
  }

  @Override
  public Value enter(Entry entry) {
    List<Value.Local> action = entry.job().arguments();
    Value pending =
        entry.declare("pending", entry.walk(action, Members.field(RunOutput.class, "NONE")));
    return Members.call(RunOutput.class, "finish", pending, action);
  }
}
