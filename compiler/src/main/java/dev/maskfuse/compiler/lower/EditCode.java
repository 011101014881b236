package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.runtime.kernel.EditOutput;
import java.util.List;
import java.util.Optional;

/**
 * The terminal {@code keep}, where an {@link Overlap} shows that the rows are one plane's except
 * where planes meet. Only the differences are written.
 */
record EditCode(Terms terms, Overlap overlap) implements TerminalCode {
  private Value.Local out() {
    return terms.of(EditOutput.class, "out");
  }

  private Expr base() {
    return overlap.summed().get(0);
  }

  @Override
  public Signature signature() {
    return new Signature(
        "Sets the rows of %s that differ from " + terms.stem(base()) + ".",
        new Carry.Nothing(),
        List.of(out()));
  }

  @Override
  public Optional<Whole> decide(Summary summary) {
    Statements code = summary.code;
    if (!summary.ofTile) {
      code.comment("Nothing changes where the planes do not meet.");
    }
    Value open = code.declare(terms.open, summary.meet(overlap));
    summary.skipIfNone(open);
    Pair rows = summary.declare();
    code.assign(open, Operator.AND, summary.touched());
    Value full = code.declare(terms.of("full"), summary.inside(open.and(rows.must())));
    Pair old = summary.of(base());
    Value filled = full.and(old.must().and(terms.counted(base())).not());
    Value emptied = open.and(rows.may().not()).and(old.may());
    code.run(out().call("setChildren", summary.start, summary.shift, filled, emptied));
    code.assign(open, Operator.AND, rows.may().and(full.not()));
    return Optional.empty();
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    Value result = code.declare(terms.of("word"), word.and(bounds));
    Value old = terms.of(base(), "Word").and(terms.counted(base()));
    code.when(
        result.apply(Operator.NOT_EQUAL, old),
        () -> code.run(out().call("setWord", terms.row, result)));
  }

  @Override
  public void stretch(Stretch stretch, Statements code) {
    stretch.intoBuffer(out(), "setWords");
  }

  @Override
  public Value enter(Entry entry) {
    Job job = entry.job();
    Value out =
        entry.declare(
            "out", Members.call(EditOutput.class, "of", job.operand(base()), job.length()));
    entry.code().run(entry.walk(out));
    return out.call("build");
  }
}
