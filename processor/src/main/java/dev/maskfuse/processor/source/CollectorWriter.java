package dev.maskfuse.processor.source;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Aggregator;
import dev.maskfuse.runtime.kernel.Collector;
import dev.maskfuse.runtime.kernel.Search;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Writes what makes the {@link Collector} of a terminal whose operands are checked. */
record CollectorWriter(
    Evaluation evaluation, Operands operands, Identifiers names, Statements code) {
  /** Declares the collector, if the terminal has one. */
  Optional<Value.Local> declare() {
    if (!evaluation.terminal().collects()) {
      return Optional.empty();
    }
    return Optional.of(evaluation.terminal().choosesWindows() ? search() : aggregator());
  }

  private Value.Local search() {
    Terminal terminal = evaluation.terminal();
    boolean last = terminal == Terminal.LAST_ROWS_INTO;
    String out = evaluation.arguments().get(0);
    return code.declare(
        names.local(Search.class, "search"),
        Members.call(
            Search.class,
            last ? "last" : terminal == Terminal.LARGEST_INTO ? "largest" : "smallest",
            last
                ? UserCode.of(long.class, evaluation.numbers().get(0))
                : SieveWriter.variable(evaluation.lanes().get(0)),
            new Value.Local(long[].class, out),
            out));
  }

  private Value.Local aggregator() {
    Value.Local aggregator =
        code.declare(
            names.local(Aggregator.class, "aggregator"),
            Members.call(Aggregator.class, "over", operands.length()));
    evaluation.arguments().forEach(key -> code.run(aggregator.call("groupBy", lane(key))));
    Map<Expr, Value> filters = new HashMap<>();
    for (Evaluation.Total total : evaluation.totals()) {
      Value request =
          aggregator.call(
              total.method(), total.lane().map(CollectorWriter::lane).stream().toList());
      code.run(
          total
              .filter()
              .map(filter -> request.call("filter", filters.computeIfAbsent(filter, this::sieve)))
              .orElse(request));
    }
    return aggregator;
  }

  /** The method has no overloads, so any type of lane that it takes will do. */
  private static Value lane(String variable) {
    return new Value.Local(ValueLane.class, variable);
  }

  /** A filter opens its operands afresh, since the walk or another filter may descend them too. */
  private Value sieve(Expr filter) {
    Value.Local sieve =
        code.declare(
            new Value.Local(Sieve.class, names.fresh("filter")),
            Members.call(Sieve.class, "create"));
    new SieveWriter(evaluation, operands, sieve, names, code).select(filter, operands::opened);
    return sieve;
  }
}
