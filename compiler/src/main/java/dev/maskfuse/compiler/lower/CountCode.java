package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Overlap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The terminal {@code count}. With an {@link Overlap}, the walk finds only how far the rows exceed
 * the stored counts of some planes.
 */
final class CountCode implements TerminalCode {
  private final Terms terms;
  private final Value.Local count;

  CountCode(Terms terms) {
    this.terms = terms;
    count = terms.of("count");
  }

  @Override
  public Signature signature() {
    return new Signature("Counts %s.", new Carry.Sum(count), List.of());
  }

  @Override
  public List<Whole> decide(Summary summary) {
    Statements code = summary.code;
    if (terms.overlap.isEmpty()) {
      Pair rows = summary.withinBounds();
      code.assign(count, Operator.PLUS, summary.rows(rows.must()));
      code.declare(terms.open, rows.open());
      return List.of();
    }
    code.comment("Stored counts are already right wherever the planes do not meet.");
    Pair rows = summary.wherePlanesMeet();
    Value decided =
        code.declare(
            terms.of("decided"), summary.inside(terms.open.and(rows.must().or(rows.may().not()))));
    code.assign(count, Operator.PLUS, summary.rows(rows.must().and(decided)));
    for (Expr plane : terms.summed()) {
      code.assign(
          count, Operator.MINUS, terms.block(plane).call("storedCount", decided, summary.shift));
    }
    code.assign(terms.open, Operator.AND, decided.not());
    return List.of();
  }

  @Override
  public List<Value> picks(Summary tile) {
    Pair rows = tile.declare();
    return terms.overlap.isEmpty()
        ? List.of(rows.may(), rows.must())
        : List.of(rows.may(), rows.must(), tile.meet());
  }

  @Override
  public void take(BatchWords words, Statements code) {
    List<Value> counts = new ArrayList<>(List.of(words.count()));
    terms
        .summed()
        .forEach(plane -> counts.add(terms.batch.call("storedCount", terms.block(plane))));
    code.leave(
        counts.size() == 1
            ? counts.get(0)
            : new Value.Operation(long.class, Operator.MINUS, counts));
  }

  @Override
  public Optional<Stretch> stretch() {
    return Stretch.of(terms);
  }

  @Override
  public Value enter(Entry entry) {
    Job job = entry.job();
    Optional<Overlap> overlap = terms.overlap;
    List<Expr> summed = terms.summed();
    Value walked =
        entry
            .meeting(overlap.map(Overlap::where).orElse(terms.root), summed)
            .map(meeting -> meeting.isZero().choose(Value.of(0), entry.walk()))
            .orElseGet(entry::walk);
    if (overlap.isEmpty()) {
      return walked;
    }
    entry.code().comment("The walk leaves out the stored counts, which are added here.");
    Value total = entry.declare("total", walked);
    for (Expr plane : summed) {
      entry
          .code()
          .assign(
              total, Operator.PLUS, job.operand(plane).call("storedCount", entry.bounds().ends()));
    }
    return overlap.get().complemented()
        ? Shortcuts.rows(job, entry.bounds()).apply(Operator.MINUS, total)
        : total;
  }
}
