package dev.maskfuse.compiler.code;

import java.util.List;
import java.util.stream.Stream;

/** Estimates from above the bytecode that code takes, whichever printer it goes through. */
public enum Size {
  /** Where each variable is among the first 256 slots of its method. */
  NARROW(2),
  /** Where variables may lie beyond those, or be fields. */
  WIDE(4);

  /** The JVM's limit on the parameters of a static method, in which a {@code long} takes two. */
  private static final int MAX_SLOTS = 255;

  private final int variable;

  Size(int variable) {
    this.variable = variable;
  }

  /** Returns whether a routine is a valid method of at most so many bytes. */
  public static boolean fits(Routine routine, int maxBytes) {
    int parameters = slots(routine.parameters().stream());
    int locals =
        slots(
            Statement.flatten(routine.body())
                .filter(Statement.Declare.class::isInstance)
                .map(declaration -> ((Statement.Declare) declaration).local()));
    Size size = parameters + locals <= MAX_SLOTS ? NARROW : WIDE;
    return parameters <= MAX_SLOTS && size.of(routine.body()) <= maxBytes;
  }

  private static int slots(Stream<Value.Local> locals) {
    return locals
        .mapToInt(local -> local.type() == long.class || local.type() == double.class ? 2 : 1)
        .sum();
  }

  /** Returns the bytes of some statements. */
  public int of(List<Statement> statements) {
    return Statement.flatten(statements).mapToInt(each -> own(each) + ofAll(each.values())).sum();
  }

  /** Returns the bytes of a value, with any widening of it. */
  public int of(Value value) {
    return own(value) + ofAll(value.operands()) + (value.type() == int.class ? 1 : 0);
  }

  private int ofAll(List<Value> values) {
    return values.stream().mapToInt(this::of).sum();
  }

  private static int own(Statement statement) {
    if (statement instanceof Statement.Using) {
      return 60;
    }
    return statement instanceof Statement.Declare ? 0 : statement.inner().isEmpty() ? 3 : 6;
  }

  private int own(Value value) {
    if (value instanceof Value.Local) {
      return variable;
    }
    if (value instanceof Value.Foreign foreign) {
      return foreign.bytes();
    }
    if (value instanceof Value.Operation operation) {
      return operation.operands().size() * (operation.operator().isCondition() ? 5 : 1) + 3;
    }
    if (value instanceof Value.Call call) {
      // A generic result is cast, and an interface's method takes longer to name.
      return call.method().getDeclaringClass().isInterface() || !call.type().isPrimitive() ? 6 : 3;
    }
    return value instanceof Value.Choice ? 6 : 3;
  }
}
