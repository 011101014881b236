package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.runtime.kernel.EditOutput;
import java.util.List;

/**
 * The terminal {@code keep}, where an {@link Overlap} shows that the rows are one plane's except
 * where planes meet. Only the differences are written.
 */
record EditCode(Terms terms, Expr base) implements TerminalCode {
  private Value.Local out() {
    return terms.of(EditOutput.class, "out");
  }

  @Override
  public Signature signature() {
    return new Signature(
        "Sets the rows of %s that differ from " + terms.stem(base) + ".",
        new Carry.Nothing(),
        List.of(out()));
  }

  @Override
  public List<Whole> decide(Summary summary) {
    Statements code = summary.code;
    code.comment("Nothing changes where the planes do not meet.");
    Pair rows = summary.wherePlanesMeet();
    Value open = terms.open;
    Value full = code.declare(terms.of("full"), summary.inside(open.and(rows.must())));
    Pair old = summary.of(base);
    Value filled = full.and(old.must().and(terms.counted(base)).not());
    Value emptied = open.and(rows.may().not()).and(old.may());
    code.run(out().call("setChildren", summary.start, summary.shift, filled, emptied));
    code.assign(open, Operator.AND, rows.may().and(full.not()));
    return List.of();
  }

  @Override
  public List<Value> picks(Summary tile) {
    return List.of(tile.meet());
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.run(
        out().call("set", terms.batch, words.all(), terms.block(base), words.reads.array(base)));
  }

  @Override
  public Value enter(Entry entry) {
    Job job = entry.job();
    Value out =
        entry.declare("out", Members.call(EditOutput.class, "of", job.operand(base), job.length()));
    entry.code().run(entry.walk(out));
    return out.call("build");
  }
}
