package dev.maskfuse.compiler.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects statements. A nested block takes whatever is added while its body runs. */
public final class Statements {
  private List<Statement> current = new ArrayList<>();

  /** Starts with none. */
  public Statements() {}

  /** Returns those that have been added. */
  public List<Statement> list() {
    return List.copyOf(current);
  }

  /** Adds a statement. */
  public void add(Statement statement) {
    current.add(statement);
  }

  /** Returns what a body adds, and adds nothing. */
  public List<Statement> block(Runnable body) {
    List<Statement> outer = current;
    current = new ArrayList<>();
    body.run();
    List<Statement> inner = list();
    current = outer;
    return inner;
  }

  /** Declares a variable, and returns it. */
  public Value.Local declare(Value.Local local, Value value) {
    add(new Statement.Declare(local, value));
    return local;
  }

  /** Adds {@code target = value}. */
  public void assign(Value target, Value value) {
    add(new Statement.Assign(target, Optional.empty(), value));
  }

  /** Adds {@code target += value}, or its like. */
  public void assign(Value target, Operator operator, Value value) {
    add(new Statement.Assign(target, Optional.of(operator), value));
  }

  /** Adds a call. */
  public void run(Value call) {
    add(new Statement.Do(call));
  }

  /** Adds a line for the reader. */
  public void comment(String text) {
    add(new Statement.Comment(text));
  }

  /** Returns a value from the routine. */
  public void leave(Value value) {
    add(new Statement.Return(Optional.of(value)));
  }

  /** Returns from the routine. */
  public void leave() {
    add(new Statement.Return(Optional.empty()));
  }

  /** Goes on to the next turn of a loop. */
  public void next() {
    add(new Statement.Continue());
  }

  /** Adds an {@code if} without an {@code else}. */
  public void when(Value condition, Runnable body) {
    add(new Statement.If(condition, block(body), List.of()));
  }

  /** Adds a block after which a resource is closed, whatever happens. */
  public void using(Value.Local resource, Value value, Runnable body) {
    add(new Statement.Using(new Statement.Declare(resource, value), block(body)));
  }

  /** Adds a loop that counts from one number up to another. */
  public void count(Value.Local i, Value from, Value to, Runnable body) {
    add(
        new Statement.Loop(
            Optional.of(new Statement.Declare(i, from)),
            i.apply(Operator.LESS, to),
            Optional.of(new Statement.Assign(i, Optional.of(Operator.PLUS), Value.of(1))),
            block(body)));
  }

  /** Adds a loop that clears the lowest of some bits after each turn, until there are none. */
  public void eachBit(Value.Local bits, Runnable body) {
    add(
        new Statement.Loop(
            Optional.empty(), bits.isNotZero(), Optional.of(clearLowest(bits)), block(body)));
  }

  /** Does the same with bits that it declares. */
  public void eachBit(Value.Local bits, Value first, Runnable body) {
    add(
        new Statement.Loop(
            Optional.of(new Statement.Declare(bits, first)),
            bits.isNotZero(),
            Optional.of(clearLowest(bits)),
            block(body)));
  }

  /** Adds a {@code while} loop. */
  public void repeat(Value condition, Runnable body) {
    add(new Statement.Loop(Optional.empty(), condition, Optional.empty(), block(body)));
  }

  /** Returns the statement that clears the lowest of some bits. */
  public static Statement.Assign clearLowest(Value.Local bits) {
    return new Statement.Assign(bits, Optional.of(Operator.AND), bits.apply(Operator.MINUS, 1));
  }
}
