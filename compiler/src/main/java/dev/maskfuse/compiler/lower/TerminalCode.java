package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.runtime.kernel.Batch;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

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
   * @param taken those that go together, from child {@link Terms#i} on
   * @param take adds the statements for those
   */
  record Whole(Value children, Value taken, BiConsumer<Value, Statements> take) {}

  Signature signature();

  /**
   * Takes the children that a block's summaries decide, and declares the rest as {@link
   * Terms#open}. By default it takes none, and so every word with rows comes in a batch.
   */
  default List<Whole> decide(Summary summary) {
    summary.openAll();
    return List.of();
  }

  /** Returns the arguments of {@link Batch#pick} for a tile, or none if every word is needed. */
  default List<Value> picks(Summary tile) {
    return List.of(tile.evaluate().may());
  }

  /** Takes the words of a batch. */
  void take(BatchWords words, Statements code);

  /** Returns what takes flat tiles where they lie, if that is quicker than a batch. */
  default Optional<Stretch> stretch() {
    return Optional.empty();
  }

  /**
   * Returns the result of the walk, if it is left in the {@link Batch} and not carried, or a last
   * check of the batch.
   */
  default Optional<Value> result() {
    return Optional.empty();
  }

  /** Starts the walk, and returns the terminal's result or its last call. */
  Value enter(Entry entry);
}
