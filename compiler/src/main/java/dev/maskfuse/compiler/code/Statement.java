package dev.maskfuse.compiler.code;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A statement. */
public sealed interface Statement {
  /** Returns the values that it evaluates itself. */
  default List<Value> values() {
    return List.of();
  }

  /** Returns the statements directly inside it. */
  default List<Statement> inner() {
    return List.of();
  }

  /** Declares a variable. */
  record Declare(Value.Local local, Value value) implements Statement {
    @Override
    public List<Value> values() {
      return List.of(local, value);
    }
  }

  /** Assigns to a variable or an element, perhaps through an operator, as {@code +=} does. */
  record Assign(Value target, Optional<Operator> operator, Value value) implements Statement {
    @Override
    public List<Value> values() {
      return operator.isPresent() ? List.of(target, target, value) : List.of(target, value);
    }
  }

  /** Makes a call, and drops any result. */
  record Do(Value call) implements Statement {
    @Override
    public List<Value> values() {
      return List.of(call);
    }
  }

  /** Chooses a branch. */
  record If(Value condition, List<Statement> then, List<Statement> otherwise) implements Statement {
    @Override
    public List<Value> values() {
      return List.of(condition);
    }

    @Override
    public List<Statement> inner() {
      return Stream.concat(then.stream(), otherwise.stream()).toList();
    }
  }

  /** Java's {@code for}. */
  record Loop(Optional<Declare> start, Value condition, Optional<Assign> step, List<Statement> body)
      implements Statement {
    @Override
    public List<Value> values() {
      return List.of(condition);
    }

    @Override
    public List<Statement> inner() {
      return Stream.<Stream<? extends Statement>>of(start.stream(), body.stream(), step.stream())
          .<Statement>flatMap(part -> part)
          .toList();
    }
  }

  /** Java's {@code try} with a resource. Only its last statement may leave it. */
  record Using(Declare resource, List<Statement> body) implements Statement {
    @Override
    public List<Statement> inner() {
      return Stream.concat(Stream.of(resource), body.stream()).toList();
    }
  }

  /** Goes on to the next turn of the innermost loop. */
  record Continue() implements Statement {}

  /** Leaves the routine. */
  record Return(Optional<Value> value) implements Statement {
    @Override
    public List<Value> values() {
      return value.stream().toList();
    }
  }

  /** Throws an exception. */
  record Throw(Value exception) implements Statement {
    @Override
    public List<Value> values() {
      return List.of(exception);
    }
  }

  /** One line for the reader. */
  record Comment(String text) implements Statement {}

  /** Returns the variables that some statements name. */
  static Set<Value.Local> locals(List<Statement> statements) {
    Set<Value.Local> locals = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>();
    flatten(statements).forEach(statement -> pending.addAll(statement.values()));
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      pending.addAll(value.operands());
      if (value instanceof Value.Local local) {
        locals.add(local);
      }
    }
    return locals;
  }

  /** Returns some statements and all those inside them. */
  static Stream<Statement> flatten(List<Statement> statements) {
    return statements.stream()
        .flatMap(outer -> Stream.concat(Stream.of(outer), flatten(outer.inner())));
  }
}
