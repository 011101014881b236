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
import java.util.Optional;

/**
 * The terminals {@code keep} and {@code countEach}, which differ only in their output. Where an
 * {@link Overlap} shows that the rows are just one plane's, that plane's block is passed on whole.
 */
record KeepCode(Terms terms, Optional<Overlap> overlap) implements TerminalCode {
  private Value.Local out() {
    return terms.of(RowsOutput.class, "out");
  }

  @Override
  public Signature signature() {
    return new Signature("Adds the rows of %s to an output.", new Carry.Nothing(), List.of(out()));
  }

  @Override
  public Optional<Whole> decide(Summary summary) {
    Statements code = summary.code;
    Pair rows = summary.withinBounds();
    code.run(out().call("addChildren", summary.start, summary.shift, rows.must()));
    code.declare(terms.open, rows.open());
    if (overlap.isEmpty() || summary.ofTile) {
      return Optional.empty();
    }
    code.comment("Where the planes do not meet, the rows are one plane's as they stand.");
    Value alone = summary.inside(terms.open.and(summary.meet(overlap.get()).not()));
    return Optional.of(new Whole(code.declare(terms.of("alone"), alone), this::copy));
  }

  private void copy(Value children, Value shift, Statements code) {
    overlap
        .orElseThrow()
        .summed()
        .forEach(plane -> code.run(out().call("addChild", terms.block(plane), terms.row, shift)));
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    code.run(out().call("addWord", terms.row, word.and(bounds)));
  }

  @Override
  public void stretch(Stretch stretch, Statements code) {
    stretch.intoBuffer(out(), "addWords");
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
