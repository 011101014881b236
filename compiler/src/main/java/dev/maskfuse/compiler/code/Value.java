package dev.maskfuse.compiler.code;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An expression. Wherever a method takes an {@code int}, it stands for a constant. */
public sealed interface Value {
  /** Returns its static type. An {@code int} widens wherever a {@code long} is wanted. */
  Class<?> type();

  /** Returns the values that it is computed from, in the order of evaluation. */
  default List<Value> operands() {
    return List.of();
  }

  /** A parameter or a local variable. */
  record Local(Class<?> type, String name) implements Value {}

  /** An {@code int}, a {@code long}, a {@code boolean}, a string or null. */
  record Constant(Class<?> type, @Nullable Object value) implements Value {}

  /** A static field. */
  record Field(Class<?> type, Class<?> owner, String name) implements Value {}

  /** A call of a library's method. The receiver, if there is one, is the first operand. */
  record Call(Method method, List<Value> operands) implements Value {
    @Override
    public Class<?> type() {
      return method.getReturnType();
    }

    /** Returns whether it has no receiver. */
    public boolean isStatic() {
      return java.lang.reflect.Modifier.isStatic(method.getModifiers());
    }
  }

  /**
   * A call of the {@link Routine} of some name, in the caller's own class if the owner is empty.
   */
  record Invoke(Class<?> type, String owner, String routine, List<Value> operands)
      implements Value {}

  /** An operator on one operand, or on several from left to right. */
  record Operation(Class<?> type, Operator operator, List<Value> operands) implements Value {}

  /** One of two values, by a condition. */
  record Choice(Class<?> type, Value condition, Value then, Value otherwise) implements Value {
    @Override
    public List<Value> operands() {
      return List.of(condition, then, otherwise);
    }
  }

  /** An element of an array. */
  record Element(Value array, Value index) implements Value {
    @Override
    public Class<?> type() {
      return array.type().getComponentType();
    }

    @Override
    public List<Value> operands() {
      return List.of(array, index);
    }
  }

  /** An object as one of a narrower type. */
  record Cast(Class<?> type, Value operand) implements Value {
    @Override
    public List<Value> operands() {
      return List.of(operand);
    }
  }

  /** The length of an array. */
  record Length(Value array) implements Value {
    @Override
    public Class<?> type() {
      return int.class;
    }

    @Override
    public List<Value> operands() {
      return List.of(array);
    }
  }

  /**
   * A piece of Java that only the printer of source understands, such as one of the user's.
   *
   * @param bytes at least the size of its bytecode
   */
  record Foreign(Class<?> type, Object source, int bytes) implements Value {}

  /** Returns a word of no bits. */
  static Value none() {
    return of(0L);
  }

  /** Returns a word of all bits. */
  static Value all() {
    return of(-1L);
  }

  /** Returns a constant. */
  static Value of(int number) {
    return new Constant(int.class, number);
  }

  /** Returns a constant. */
  static Value of(long number) {
    return new Constant(long.class, number);
  }

  /** Returns a constant. */
  static Value of(boolean truth) {
    return new Constant(boolean.class, truth);
  }

  /** Returns a constant. */
  static Value of(String text) {
    return new Constant(String.class, text);
  }

  /** Calls a method on this. The arguments are as for {@link Members#call}. */
  default Value call(String method, Object... arguments) {
    return Members.call(type(), method, this, List.of(arguments));
  }

  /** Applies a binary operator. */
  default Value apply(Operator operator, Value other) {
    boolean wide = type() == long.class || other.type() == long.class;
    Class<?> result = operator.isCondition() ? boolean.class : wide ? long.class : int.class;
    return new Operation(result, operator, List.of(this, other));
  }

  /** Applies a binary operator. */
  default Value apply(Operator operator, int other) {
    return apply(operator, of(other));
  }

  /** Returns whether this number is zero. */
  default Value isZero() {
    return apply(Operator.EQUAL, 0);
  }

  /** Returns whether this number is not zero. */
  default Value isNotZero() {
    return apply(Operator.NOT_EQUAL, 0);
  }

  /** Returns one of two values, by this condition. */
  default Value choose(Value then, Value otherwise) {
    return new Choice(
        then.type() == int.class ? otherwise.type() : then.type(), this, then, otherwise);
  }

  /** Returns an element of this array. */
  default Value at(Value index) {
    return new Element(this, index);
  }

  /** Returns the AND of two words. */
  default Value and(Value other) {
    return join(Operator.AND, List.of(this, other));
  }

  /** Returns the OR of two words. */
  default Value or(Value other) {
    return join(Operator.OR, List.of(this, other));
  }

  /** Returns the complement of this word, or the negation of this condition. */
  default Value not() {
    if (equals(all()) || equals(none())) {
      return equals(all()) ? none() : all();
    }
    Operator operator = type() == boolean.class ? Operator.NOT : Operator.COMPLEMENT;
    return this instanceof Operation inner && inner.operator == operator
        ? inner.operands.get(0)
        : new Operation(type(), operator, List.of(this));
  }

  /** Joins words by AND, OR or XOR, leaving out those that change nothing. */
  static Value join(Operator operator, List<Value> words) {
    Value identity = operator == Operator.AND ? all() : none();
    if (operator != Operator.XOR && words.contains(identity.not())) {
      return identity.not();
    }
    List<Value> kept = new ArrayList<>();
    for (Value word : words) {
      if (word instanceof Operation inner && inner.operator == operator) {
        kept.addAll(inner.operands);
      } else if (!word.equals(identity)) {
        kept.add(word);
      }
    }
    if (operator != Operator.XOR) {
      Set<Value> seen = new HashSet<>();
      kept.removeIf(word -> word instanceof Local && !seen.add(word));
    }
    return kept.isEmpty()
        ? identity
        : kept.size() == 1 ? kept.get(0) : new Operation(long.class, operator, kept);
  }
}
