package dev.maskfuse.processor.parse;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Lane;

/** What an expression in a program stands for. */
sealed interface Value {
  /** The value of anything about which an error has been reported. */
  Value INVALID = new Invalid();

  /** A mask, which exists only at compile time. */
  record Rows(Expr expr) implements Value {}

  /** A parameter that has rows. */
  sealed interface Column extends Value {
    String name();
  }

  /** The plane in a parameter. */
  record PlaneVariable(String name) implements Column {}

  /** The boolean lane in a parameter. */
  record BoolLaneVariable(String name) implements Column {}

  /** The lane of numbers in a parameter. */
  record LaneVariable(Lane lane) implements Column {
    @Override
    public String name() {
      return lane.name();
    }
  }

  /** The array in a parameter. */
  record ArrayVariable(String name, boolean ofPlanes) implements Value {}

  /** The collection of planes in a parameter. */
  record PlaneCollection(String name) implements Value {}

  /** The callback in a parameter. */
  record Action(String name) implements Value {}

  /**
   * Code that the kernel repeats.
   *
   * @param stable whether evaluating it again, or later, gives the same result and cannot fail
   */
  record Scalar(Code code, boolean stable) implements Value {}

  /** See {@link #INVALID}. */
  record Invalid() implements Value {}
}
