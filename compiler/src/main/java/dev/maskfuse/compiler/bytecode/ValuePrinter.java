package dev.maskfuse.compiler.bytecode;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Value;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Prints the values of one method, and gives its variables their slots. */
final class ValuePrinter {
  private final MethodVisitor method;
  private final String owner;
  private final Map<String, Routine> routines;
  private final Map<String, Integer> slots = new HashMap<>();
  private int nextSlot;

  ValuePrinter(MethodVisitor method, String owner, Map<String, Routine> routines, int firstSlot) {
    this.method = method;
    this.owner = owner;
    this.routines = routines;
    nextSlot = firstSlot;
  }

  /** No slot is used twice, so ASM never has to load two classes to merge their types. */
  void declare(Value.Local local) {
    slots.put(local.name(), nextSlot);
    nextSlot += Type.getType(local.type()).getSize();
  }

  /** Loads or stores a variable, given the instruction for an {@code int}. */
  void access(int opcode, Value.Local local) {
    int slot = Objects.requireNonNull(slots.get(local.name()), local.name());
    method.visitVarInsn(Type.getType(local.type()).getOpcode(opcode), slot);
  }

  /** Prints an instruction for a type, given that for an {@code int}. */
  void typed(int opcode, Class<?> type) {
    method.visitInsn(Type.getType(type).getOpcode(opcode));
  }

  void push(Value value, Class<?> wanted) {
    push(value);
    if (value.type() == int.class && wanted == long.class) {
      method.visitInsn(Opcodes.I2L);
    }
  }

  void push(Value value) {
    if (value instanceof Value.Local local) {
      access(Opcodes.ILOAD, local);
    } else if (value instanceof Value.Constant constant) {
      Optional.ofNullable(constant.value())
          .ifPresentOrElse(method::visitLdcInsn, () -> method.visitInsn(Opcodes.ACONST_NULL));
    } else if (value instanceof Value.Field field) {
      method.visitFieldInsn(
          Opcodes.GETSTATIC,
          Type.getInternalName(field.owner()),
          field.name(),
          Type.getDescriptor(field.type()));
    } else if (value instanceof Value.Call call) {
      call(call);
    } else if (value instanceof Value.Invoke invoke) {
      Routine routine = Objects.requireNonNull(routines.get(invoke.routine()));
      for (int i = 0; i < invoke.operands().size(); i++) {
        push(invoke.operands().get(i), routine.parameters().get(i).type());
      }
      method.visitMethodInsn(
          Opcodes.INVOKESTATIC, owner, routine.name(), ClassPrinter.descriptor(routine), false);
    } else if (value instanceof Value.Operation operation) {
      operation(operation);
    } else if (value instanceof Value.Choice choice) {
      branch(
          choice.condition(),
          () -> push(choice.then(), choice.type()),
          () -> push(choice.otherwise(), choice.type()));
    } else if (value instanceof Value.Foreign) {
      throw new IllegalArgumentException("Only source can say " + value);
    } else {
      value.operands().forEach(this::push);
      if (value instanceof Value.Element) {
        typed(Opcodes.IALOAD, value.type());
      } else if (value instanceof Value.Length) {
        method.visitInsn(Opcodes.ARRAYLENGTH);
      } else {
        method.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(value.type()));
      }
    }
  }

  private void call(Value.Call call) {
    Method target = call.method();
    Iterator<Value> operands = call.operands().iterator();
    if (!call.isStatic()) {
      push(operands.next());
    }
    for (Class<?> parameter : target.getParameterTypes()) {
      push(operands.next(), parameter);
    }
    boolean ofInterface = target.getDeclaringClass().isInterface();
    int dispatched = ofInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    method.visitMethodInsn(
        call.isStatic() ? Opcodes.INVOKESTATIC : dispatched,
        Type.getInternalName(target.getDeclaringClass()),
        target.getName(),
        Type.getMethodDescriptor(target),
        ofInterface);
  }

  private void operation(Value.Operation operation) {
    Operator operator = operation.operator();
    List<Value> operands = operation.operands();
    Class<?> type = operation.type();
    if (operator.isCondition()) {
      push(operation.choose(Value.of(true), Value.of(false)));
    } else if (operator == Operator.COMPLEMENT) {
      push(operands.get(0).apply(Operator.XOR, -1));
    } else {
      push(operands.get(0), type);
      for (Value operand : operands.subList(1, operands.size())) {
        push(operand, type);
        typed(opcode(operator), type);
      }
    }
  }

  /** Prints one of two pieces of code, by a condition. */
  void branch(Value condition, Runnable then, Runnable otherwise) {
    Label failed = new Label();
    Label end = new Label();
    jumpIf(false, condition, failed);
    then.run();
    method.visitJumpInsn(Opcodes.GOTO, end);
    method.visitLabel(failed);
    otherwise.run();
    method.visitLabel(end);
  }

  /** Jumps if a condition has some outcome. */
  void jumpIf(boolean outcome, Value condition, Label target) {
    if (!(condition instanceof Value.Operation operation)) {
      push(condition);
      method.visitJumpInsn(outcome ? Opcodes.IFNE : Opcodes.IFEQ, target);
      return;
    }
    Operator operator = operation.operator();
    List<Value> operands = operation.operands();
    if (operator == Operator.NOT) {
      jumpIf(!outcome, operands.get(0), target);
    } else if (operator.compares()) {
      boolean wide = operands.stream().anyMatch(operand -> operand.type() == long.class);
      operands.forEach(operand -> push(operand, wide ? long.class : int.class));
      // Each jump is next to its opposite, and the two blocks of jumps have one order.
      int test = (opcode(operator) - Opcodes.IFEQ) ^ (outcome ? 0 : 1);
      if (wide) {
        method.visitInsn(Opcodes.LCMP);
      }
      method.visitJumpInsn((wide ? Opcodes.IFEQ : Opcodes.IF_ICMPEQ) + test, target);
    } else {
      boolean deciding = operator == Operator.OR_ELSE;
      Label end = new Label();
      for (Value operand : operands.subList(0, operands.size() - 1)) {
        jumpIf(deciding, operand, deciding == outcome ? target : end);
      }
      jumpIf(outcome, operands.get(operands.size() - 1), target);
      method.visitLabel(end);
    }
  }

  private static int opcode(Operator operator) {
    return switch (operator) {
      case TIMES -> Opcodes.IMUL;
      case PLUS -> Opcodes.IADD;
      case MINUS -> Opcodes.ISUB;
      case AND -> Opcodes.IAND;
      case XOR -> Opcodes.IXOR;
      case OR -> Opcodes.IOR;
      case LESS -> Opcodes.IFLT;
      case AT_MOST -> Opcodes.IFLE;
      case AT_LEAST -> Opcodes.IFGE;
      case GREATER -> Opcodes.IFGT;
      case EQUAL -> Opcodes.IFEQ;
      case NOT_EQUAL -> Opcodes.IFNE;
      case COMPLEMENT, NOT, AND_THEN, OR_ELSE -> throw new AssertionError(operator);
    };
  }
}
