package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import java.util.Optional;

/** How a terminal's result travels between the routines of a walk. */
sealed interface Carry {
  Class<?> type();

  /** Adds what starts a routine. */
  default void begin(Statements code) {}

  /** Makes a call for a part of the rows, takes its result, and leaves if that is enough. */
  void take(Value call, Statements code);

  /** Leaves a routine that has found nothing. */
  default void skip(Statements code) {
    finish(code);
  }

  /** Makes a call for the rest of the rows, and leaves. */
  default void handOver(Value call, Statements code) {
    code.leave(call);
  }

  /** Adds what ends a routine. */
  void finish(Statements code);

  /** The rows go to an output, and nothing is returned. */
  record Nothing() implements Carry {
    @Override
    public Class<?> type() {
      return void.class;
    }

    @Override
    public void take(Value call, Statements code) {
      code.run(call);
    }

    @Override
    public void skip(Statements code) {
      code.leave();
    }

    @Override
    public void handOver(Value call, Statements code) {
      code.run(call);
      code.leave();
    }

    @Override
    public void finish(Statements code) {}
  }

  /** Each routine returns its own total. */
  record Sum(Value.Local total) implements Carry {
    @Override
    public Class<?> type() {
      return long.class;
    }

    @Override
    public void begin(Statements code) {
      code.declare(total, Value.of(0));
    }

    @Override
    public void take(Value call, Statements code) {
      code.assign(total, Operator.PLUS, call);
    }

    @Override
    public void skip(Statements code) {
      code.leave(Value.of(0));
    }

    @Override
    public void handOver(Value call, Statements code) {
      code.leave(total.apply(Operator.PLUS, call));
    }

    @Override
    public void finish(Statements code) {
      code.leave(total);
    }
  }

  /** Each routine returns whether it found a row. */
  record Found() implements Carry {
    @Override
    public Class<?> type() {
      return boolean.class;
    }

    @Override
    public void take(Value call, Statements code) {
      code.when(call, () -> code.leave(Value.of(true)));
    }

    @Override
    public void finish(Statements code) {
      code.leave(Value.of(false));
    }
  }

  /**
   * Each routine takes a state, which is one of the terminal's parameters, and returns the next.
   *
   * @param enough the condition on which the walk stops
   */
  record State(Value.Local state, Optional<Value> enough) implements Carry {
    @Override
    public Class<?> type() {
      return state.type();
    }

    @Override
    public void take(Value call, Statements code) {
      code.assign(state, call);
      stopIfEnough(code);
    }

    void stopIfEnough(Statements code) {
      enough.ifPresent(condition -> code.when(condition, () -> finish(code)));
    }

    @Override
    public void finish(Statements code) {
      code.leave(state);
    }
  }
}
