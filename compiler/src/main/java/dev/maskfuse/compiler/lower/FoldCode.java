package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.kernel.Fold;
import java.util.List;

/** The terminals {@code sum}, {@code min} and {@code max}; see {@link Fold}. */
record FoldCode(Terms terms) implements TerminalCode {
  private Value.Local lane() {
    return terms.job.lanes().get(0);
  }

  @Override
  public Signature signature() {
    Value.Local fold = terms.of(Fold.class, "fold");
    Value.Local state = terms.of("state");
    return new Signature(
        "Adds the values of %s to a state.",
        new Carry.Folded(fold, state, terms.of("earlier")), List.of(fold, state));
  }

  @Override
  public List<Whole> decide(Summary summary) {
    summary.openAll();
    return List.of();
  }

  @Override
  public void take(BatchWords words, Statements code) {
    Value state = terms.of("state");
    words.each(
        word ->
            code.assign(
                state, terms.of(Fold.class, "fold").call("add", state, lane(), terms.row, word)));
    code.leave(state);
  }

  @Override
  public Value enter(Entry entry) {
    Class<?> type = lane().type();
    boolean sum = entry.job().terminal() == Terminal.SUM;
    String name = sum && type == DoubleLane.class ? "SUM_DOUBLE" : entry.job().terminal().name();
    if (sum && type == IntLane.class) {
      return pass(name, entry);
    }
    Value state = entry.declare("state", pass(name, entry));
    if (type == DoubleLane.class) {
      return sum
          ? Members.call(Double.class, "longBitsToDouble", state)
          : fold(name).call("toDouble", state);
    }
    if (type == IntLane.class) {
      return fold(name).call("toInt", state);
    }
    Value unsure = fold(name).call("isUnsure", state);
    return sum
        ? unsure.choose(
            Members.call(
                Fold.class,
                "exactSum",
                lane().name(),
                pass("SUM_HIGH", entry),
                pass("SUM_LOW", entry)),
            state)
        : unsure.choose(
            fold("EXACT_" + name).call("toLong", pass("EXACT_" + name, entry)),
            fold(name).call("toLong", state));
  }

  private static Value fold(String name) {
    return Members.field(Fold.class, name);
  }

  private static Value pass(String fold, Entry entry) {
    return entry.walk(fold(fold), fold(fold).call("start"));
  }
}
