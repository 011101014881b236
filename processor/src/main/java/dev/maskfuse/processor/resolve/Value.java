package dev.maskfuse.processor.resolve;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.GroupBy;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.processor.model.Code;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** What an expression in a program stands for. */
public sealed interface Value {
  /** An object of the mask language, which exists only at compile time. */
  sealed interface Symbol extends Value {
    /** Returns its class in the program. */
    Class<?> type();
  }

  /** A mask. */
  record Rows(Expr expr) implements Symbol {
    @Override
    public Class<?> type() {
      return Mask.class;
    }
  }

  /** A mask in groups, by the lanes in some variables. */
  record Grouped(Expr rows, List<String> keys) implements Symbol {
    @Override
    public Class<?> type() {
      return GroupBy.class;
    }
  }

  /** An aggregate: the method that makes it, the variable of any lane, and any filter. */
  record Total(String method, Optional<String> lane, Optional<Expr> filter) implements Symbol {
    @Override
    public Class<?> type() {
      return Aggregate.class;
    }
  }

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
  enum Missing implements Value {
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
