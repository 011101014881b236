package dev.maskfuse.processor.resolve;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.processor.model.Code;
import javax.lang.model.type.TypeMirror;

/** What an expression in a program stands for. */
public sealed interface Value {
  /** A mask, which exists only at compile time. */
  record Rows(Expr expr) implements Value {}

  /** Code that the kernel repeats. */
  record Java(Code code, TypeMirror type, Form form) implements Value {
    public static Java computed(Code code, TypeMirror type) {
      return new Java(code, type, Form.COMPUTED);
    }

    /** Returns whether evaluating it again, or later, gives the same result and cannot fail. */
    public boolean isStable() {
      return form != Form.COMPUTED;
    }

    /** Returns the name of a variable. */
    public String name() {
      return code.text();
    }
  }

  /** The kinds of code. */
  enum Form {
    VARIABLE,
    CONSTANT,
    COMPUTED
  }

  /** The things that have no value. */
  public enum Missing implements Value {
    /** Anything about which an error has been reported, or that is never reached. */
    INVALID,
    /** The result of a void method, or a local that is not assigned yet. */
    NOTHING
  }

  /** See {@link Missing#INVALID}. */
  Value INVALID = Missing.INVALID;

  /** See {@link Missing#NOTHING}. */
  Value NOTHING = Missing.NOTHING;
}
