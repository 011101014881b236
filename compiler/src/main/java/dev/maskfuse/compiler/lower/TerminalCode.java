package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import java.util.List;
import java.util.Optional;

/** The parts of a {@link Walk} that depend on its terminal. */
interface TerminalCode {
  /**
   * What every routine of the walk has in common.
   *
   * @param purpose a sentence, with {@code %s} for what a routine walks
   * @param parameters those of the terminal's own
   */
  record Signature(String purpose, Carry carry, List<Value.Local> parameters) {}

  /**
   * Children that are not opened, but taken whole in their turn.
   *
   * @param take adds the statements for child {@code i}, given the set and the children's shift
   */
  record Whole(Value children, Taker take) {}

  /** See {@link Whole}. */
  interface Taker {
    void take(Value children, Value shift, Statements code);
  }

  Signature signature();

  /** Takes the children that the summaries decide, and declares the rest as {@link Terms#open}. */
  Optional<Whole> decide(Summary summary);

  /** Takes the word for {@link Terms#row}, of which only the bits in {@code bounds} count. */
  void word(Value word, Value bounds, Statements code);

  /** Returns whether {@link #word} writes to memory. */
  default boolean writes() {
    return true;
  }

  /** Adds the body of the routine for a stretch of flat tiles. */
  default void stretch(Stretch stretch, Statements code) {
    signature().carry().begin(code);
    stretch.eachWord(word -> word(word, Value.all(), code));
    signature().carry().finish(code);
  }

  /** Takes the result of a call for some whole tiles. */
  default void tiles(Value call, Value tiles, Statements code) {
    signature().carry().take(call, code);
  }

  /** Returns the routines that it calls, beside those of every walk. */
  default List<Routine> routines() {
    return List.of();
  }

  /** Starts the walk, and returns the terminal's result or its last call. */
  Value enter(Entry entry);
}
