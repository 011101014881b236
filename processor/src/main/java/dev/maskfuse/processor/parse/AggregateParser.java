package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Optimiser;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.DoubleLane;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads the calls that make aggregates and groupings. */
final class AggregateParser {
  private final Program program;

  AggregateParser(Program program) {
    this.program = program;
  }

  /** Reads a call of a static method of {@code Aggregate}. */
  Value factory(Call call) {
    if (call.arguments().isEmpty()) {
      return new Value.Total(call.name(), Optional.empty(), Optional.empty());
    }
    return lanes(call)
        .<Value>map(
            lanes -> new Value.Total(call.name(), Optional.of(lanes.get(0)), Optional.empty()))
        .orElse(Value.INVALID);
  }

  Value groupBy(Expr rows, Call call) {
    if (!call.spread()) {
      return program.errors.report(call.trees().get(0), Problem.AGGREGATES, "an array");
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      if (call.arguments().get(i) instanceof Value.Java key
          && program.typing.is(key.type(), DoubleLane.class)) {
        return program.errors.report(
            call.trees().get(i),
            Problem.TYPE,
            "a key is a lane of integers, strings or booleans, and not of doubles");
      }
    }
    return lanes(call).<Value>map(keys -> new Value.Grouped(rows, keys)).orElse(Value.INVALID);
  }

  /** Evaluates every argument before it checks any, as a call does. */
  private Optional<List<String>> lanes(Call call) {
    List<String> lanes =
        IntStream.range(0, call.arguments().size())
            .mapToObj(i -> program.masks.variable(call, i, "lane"))
            .flatMap(Optional::stream)
            .map(Value.Java::name)
            .toList();
    lanes.forEach(program.steps::requireNonNull);
    return Optional.of(lanes).filter(all -> all.size() == call.arguments().size());
  }

  /** Reads a call on an aggregate or a grouping. */
  Value method(Value receiver, Call call) {
    if (receiver instanceof Value.Total total && call.name().equals("filter")) {
      return program
          .masks
          .operand(call.arguments().get(0), call.trees().get(0))
          .map(rows -> total.filter().map(earlier -> Expr.of(Op.AND, earlier, rows)).orElse(rows))
          .<Value>map(filter -> new Value.Total(total.method(), total.lane(), Optional.of(filter)))
          .orElse(Value.INVALID);
    }
    return receiver instanceof Value.Grouped grouped && call.name().equals("aggregate")
        ? aggregate(grouped, call)
        : program.errors.report(call.tree(), Problem.CALL, "the method " + call.name());
  }

  /** Returns the aggregate that a flag chooses, of two that differ only in their filters. */
  Value choose(Value then, Value otherwise, Supplier<Expr> flag, Tree at) {
    if (!(then instanceof Value.Total first
        && otherwise instanceof Value.Total second
        && first.method().equals(second.method())
        && first.lane().equals(second.lane()))) {
      return program.errors.report(at, Problem.AGGREGATES, "a choice");
    }
    Expr filter =
        program.choices.select(
            flag.get(), first.filter().orElse(Expr.ALL), second.filter().orElse(Expr.ALL));
    return new Value.Total(first.method(), first.lane(), Optional.of(filter));
  }

  /**
   * The lanes and the filters join the mask in a term that is always true, so that they are checked
   * with it.
   */
  Value aggregate(Value.Grouped grouped, Call call) {
    List<Expr> checked = new ArrayList<>(List.of(Expr.ALL));
    grouped.keys().forEach(key -> checked.add(program.slots.validity(key)));
    List<Evaluation.Total> totals = new ArrayList<>();
    Map<Expr, Expr> filters = new HashMap<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      if (!(call.arguments().get(i) instanceof Value.Total total)) {
        return program.errors.refuse(call.arguments().get(i), call.trees().get(i), "an aggregate");
      }
      total.lane().map(program.slots::validity).ifPresent(checked::add);
      total.filter().ifPresent(checked::add);
      totals.add(
          new Evaluation.Total(
              total.method(),
              total.lane(),
              total
                  .filter()
                  .map(
                      filter ->
                          filters.computeIfAbsent(
                              filter, any -> Optimiser.plan(filter).bounded()))));
    }
    return program.terminals.aggregate(
        Expr.of(Op.AND, grouped.rows(), Expr.of(Op.OR, checked)), grouped.keys(), totals, call);
  }
}
