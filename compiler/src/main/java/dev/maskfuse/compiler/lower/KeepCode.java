package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.runtime.kernel.FacetOutput;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.RowsOutput;
import java.util.List;

/**
 * The terminals {@code keep} and {@code countEach}, which differ only in their output. Where an
 * {@link Overlap} shows that the rows are just one plane's, that plane's block is passed on whole.
 */
record KeepCode(Terms terms) implements TerminalCode {
  private Value.Local out() {
    return terms.of(RowsOutput.class, "out");
  }

  @Override
  public Signature signature() {
    return new Signature("Adds the rows of %s to an output.", new Carry.Nothing(), List.of(out()));
  }

  @Override
  public List<Whole> decide(Summary summary) {
    Statements code = summary.code;
    Pair rows = summary.withinBounds();
    code.run(out().call("addChildren", summary.start, summary.shift, rows.must()));
    code.declare(terms.open, rows.open());
    return summary.alone(
        (plane, children) -> out().call("copy", plane, children, summary.start, summary.shift));
  }

  @Override
  public List<Value> picks(Summary tile) {
    Pair rows = tile.declare();
    return List.of(rows.may(), rows.must());
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.run(out().call("add", terms.batch, words.all()));
  }

  @Override
  public Value enter(Entry entry) {
    Job job = entry.job();
    boolean keeps = job.terminal() == Terminal.KEEP;
    Class<?> output = keeps ? PlaneOutput.class : FacetOutput.class;
    Value out = entry.declare("out", Members.call(output, "of", job.arguments(), job.length()));
    entry.code().run(entry.walk(out));
    return out.call(keeps ? "build" : "finish");
  }
}
