package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.kernel.Collector;
import java.util.List;

/**
 * The terminals that pass each batch to a {@link Collector}: {@code aggregate}, and the searches
 * that choose their windows.
 */
record CollectorCode(Terms terms) implements TerminalCode {
  private Value.Local collector() {
    Terminal terminal = terms.job.terminal();
    return terms.of(terms.job.arguments().get(0).type(), terminal.parameterNames().get(0));
  }

  @Override
  public Signature signature() {
    return new Signature(
        terms.job.terminal().choosesWindows()
            ? "Offers the rows of %s to the search."
            : "Adds the rows of %s to the totals.",
        new Carry.Nothing(),
        List.of(collector()));
  }

  @Override
  public void take(BatchWords words, Statements code) {
    code.run(
        collector()
            .call("add", terms.batch, terms.job.sieve().stream().toList(), words.candidates()));
  }

  @Override
  public Value enter(Entry entry) {
    Value collector = entry.job().arguments().get(0);
    Statements code = entry.code();
    if (entry.job().terminal().choosesWindows()) {
      code.run(collector.call("start", entry.bounds().ends()));
      Job.Range window = new Job.Range(collector.call("lo"), collector.call("hi"));
      code.repeat(
          collector.call("next"), () -> code.run(entry.root().apply(window, List.of(collector))));
    } else {
      code.run(entry.walk(collector));
    }
    return collector.call("finish");
  }
}
