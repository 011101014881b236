package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.List;
import java.util.Optional;

/** The terminals {@code rowsInto} and {@code offsetsInto}, which stop when their array is full. */
final class PageCode implements TerminalCode {
  private final Terms terms;
  private final boolean offsets;
  private final Signature signature;

  PageCode(Terms terms) {
    this.terms = terms;
    offsets = terms.job.terminal() == Terminal.OFFSETS_INTO;
    Value.Local out = terms.of(offsets ? int[].class : long[].class, "out");
    Value.Local filled = terms.of(int.class, "filled");
    signature =
        new Signature(
            "Adds the rows of %s to a page, and returns its new size.",
            new Carry.State(
                filled, Optional.of(filled.apply(Operator.EQUAL, new Value.Length(out)))),
            offsets ? List.of(out, filled, terms.of("from")) : List.of(out, filled));
  }

  @Override
  public Signature signature() {
    return signature;
  }

  @Override
  public List<Whole> decide(Summary summary) {
    return summary.inRuns(
        (end, code) ->
            signature.carry().take(add(offsets ? "addOffsetRun" : "addRun", terms.row, end), code));
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.leave(add(offsets ? "addOffsets" : "addRows", terms.batch, words.all()));
  }

  private Value add(String method, Object... rows) {
    return Members.call(RowOutput.class, method, signature.parameters(), List.of(rows));
  }

  @Override
  public Value enter(Entry entry) {
    return entry.walk(
        entry.job().arguments(), 0, offsets ? List.of(entry.job().number()) : List.of());
  }
}
