package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Overlap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The terminal {@code count}. With an {@link Overlap}, the walk finds only how far the rows exceed
 * the stored counts of some planes.
 */
final class CountCode implements TerminalCode {
  private final Terms terms;
  private final Optional<Overlap> overlap;
  private final List<Expr> summed;
  private final Optional<Batch> batch;
  private final Value.Local count;

  CountCode(Terms terms, Optional<Overlap> overlap) {
    this.terms = terms;
    this.overlap = overlap;
    summed = overlap.map(Overlap::summed).orElse(List.of());
    batch = Batch.of(terms);
    count = terms.of("count");
  }

  @Override
  public Signature signature() {
    return new Signature("Counts %s.", new Carry.Sum(count), List.of());
  }

  @Override
  public Optional<Whole> decide(Summary summary) {
    if (overlap.isPresent()) {
      decideWherePlanesMeet(summary, overlap.get());
      return Optional.empty();
    }
    Pair rows = summary.declare();
    summary.skipIfNone(rows.may());
    tryBatch(rows.open(), summary);
    summary.clip(rows);
    summary.code.assign(count, Operator.PLUS, summary.rows(rows.must()));
    summary.code.declare(terms.open, rows.open());
    return Optional.empty();
  }

  private void decideWherePlanesMeet(Summary summary, Overlap meeting) {
    Statements code = summary.code;
    if (!summary.ofTile) {
      code.comment("Stored counts are already right wherever the planes do not meet.");
    }
    Value open = code.declare(terms.open, summary.meet(meeting));
    summary.skipIfNone(open);
    Pair rows = summary.declare();
    tryBatch(open.and(rows.open()), summary);
    code.assign(open, Operator.AND, summary.touched());
    Value known = open.and(isDecided(rows));
    for (Expr plane : summary.ofTile ? summed : List.<Expr>of()) {
      known = known.and(isDecided(summary.of(plane)));
    }
    Value decided = code.declare(terms.of("decided"), summary.inside(known));
    code.assign(count, Operator.PLUS, summary.rows(rows.must().and(decided)));
    for (Expr plane : summed) {
      code.assign(
          count,
          Operator.MINUS,
          summary.ofTile
              ? summary.rows(summary.of(plane).must().and(terms.counted(plane)).and(decided))
              : terms.block(plane).call("storedCount", decided, summary.shift));
    }
    code.assign(open, Operator.AND, decided.not());
  }

  private static Value isDecided(Pair rows) {
    return rows.must().or(rows.may().not());
  }

  private void tryBatch(Value open, Summary summary) {
    batch.filter(any -> summary.ofTile).ifPresent(tiles -> tiles.take(open, this, summary.code));
  }

  @Override
  public void word(Value word, Value bounds, Statements code) {
    Value within = summed.isEmpty() ? bounds : code.declare(terms.of("bounds"), bounds);
    code.assign(count, Operator.PLUS, Terms.bitCount(word.and(within)));
    for (Expr plane : summed) {
      code.assign(
          count,
          Operator.MINUS,
          Terms.bitCount(terms.wordOfTile(plane).and(terms.counted(plane)).and(within)));
    }
  }

  @Override
  public boolean writes() {
    return false;
  }

  /** A stretch has at most 2<sup>18</sup> rows, and an int makes the faster loop. */
  @Override
  public void stretch(Stretch stretch, Statements code) {
    Value small = code.declare(terms.of(int.class, "count"), Value.of(0));
    Consumer<Value> take = word -> code.assign(small, Operator.PLUS, Terms.bitCount(word));
    if (batch.isPresent()) {
      stretch.eachAlignedWord(take);
    } else {
      stretch.eachWordIfAligned(take, () -> code.leave(small));
      stretch.eachWord(take);
    }
    code.leave(small);
  }

  @Override
  public void tiles(Value call, Value tiles, Statements code) {
    code.assign(count, Operator.PLUS, call);
    summed.forEach(
        plane ->
            code.assign(
                count, Operator.MINUS, terms.block(plane).call("storedCount", tiles, Terms.SPAN)));
  }

  @Override
  public List<Routine> routines() {
    return batch.stream().map(tiles -> tiles.routine).toList();
  }

  @Override
  public Value enter(Entry entry) {
    Job job = entry.job();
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
