package dev.maskfuse.compiler.source;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prints the typed tree as Java, in pieces of type {@code T}. A subclass lays them out, and says
 * how a type is named.
 */
public abstract class SourcePrinter<T> {
  /** The precedence below that of every operator. */
  private static final int LOOSEST = 0;

  private static final int TIGHTEST = Operator.NOT.precedence();

  /** For subclasses. */
  protected SourcePrinter() {}

  /**
   * Fills a pattern, whose marks are JavaPoet's: {@code $L} for text or a piece, {@code $T} for a
   * class, {@code $S} for a string, and the others for layout.
   */
  protected abstract T format(String pattern, Object... parts);

  /** Returns what precedes a variable's name where it is declared. */
  protected T declared(Value.Local local) {
    return format("$T", local.type());
  }

  /** Prints statements. */
  public final T print(List<Statement> statements) {
    return join("", statements.stream().map(this::statement));
  }

  /** Prints a value. */
  public final T print(Value value) {
    if (value instanceof Value.Local local) {
      return format("$L", local.name());
    }
    if (value instanceof Value.Constant constant) {
      return constant.value() instanceof String text
          ? format("$S", text)
          : format("$L", constant.value() + (constant.type() == long.class ? "L" : ""));
    }
    if (value instanceof Value.Field field) {
      return format("$T.$L", field.owner(), field.name());
    }
    if (value instanceof Value.Call call) {
      return call(call);
    }
    if (value instanceof Value.Invoke invoke) {
      String owner = invoke.owner().isEmpty() ? "" : invoke.owner() + ".";
      return format("$L$L($Z$L)", owner, invoke.routine(), list(invoke.operands()));
    }
    if (value instanceof Value.Operation operation) {
      return operation(operation);
    }
    if (value instanceof Value.Choice choice) {
      return format(
          "$L$W? $L$W: $L",
          within(LOOSEST, choice.condition()),
          within(LOOSEST, choice.then()),
          print(choice.otherwise()));
    }
    if (value instanceof Value.Element element) {
      return format("$L[$L]", print(element.array()), print(element.index()));
    }
    if (value instanceof Value.Cast cast) {
      return format("($T) $L", cast.type(), within(TIGHTEST, cast.operand()));
    }
    return value instanceof Value.Length length
        ? format("$L.length", print(length.array()))
        : format("$L", ((Value.Foreign) value).source());
  }

  /** A line may break within a chain of calls, but not within two arguments that are names. */
  private T call(Value.Call call) {
    List<Value> operands = call.operands();
    List<Value> arguments = operands.subList(call.isStatic() ? 0 : 1, operands.size());
    boolean chained = !call.isStatic() && operands.get(0) instanceof Value.Call;
    boolean brief =
        arguments.size() <= 2 && arguments.stream().allMatch(Value.Local.class::isInstance);
    return format(
        chained ? "$L$Z.$L($L)" : "$L.$L($L)",
        call.isStatic()
            ? format("$T", call.method().getDeclaringClass())
            : within(TIGHTEST, operands.get(0)),
        call.method().getName(),
        brief ? join(", ", arguments.stream().map(this::print)) : list(arguments));
  }

  /** Prints values with commas between them. */
  public final T list(List<? extends Value> values) {
    return join(",$W", values.stream().map(this::print));
  }

  private T statement(Statement statement) {
    if (statement instanceof Statement.If choice) {
      T first = format("if ($L) $L", print(choice.condition()), braced(choice.then()));
      return choice.otherwise().isEmpty()
          ? format("$L\n", first)
          : format("$L else $L\n", first, braced(choice.otherwise()));
    }
    if (statement instanceof Statement.Loop loop) {
      return loop.step().isEmpty()
          ? format("while ($L) $L\n", print(loop.condition()), braced(loop.body()))
          : format(
              "for ($L; $L; $L) $L\n",
              join("", loop.start().stream().map(this::simple)),
              print(loop.condition()),
              simple(loop.step().get()),
              braced(loop.body()));
    }
    if (statement instanceof Statement.Using using) {
      return format("try ($L) $L\n", simple(using.resource()), braced(using.body()));
    }
    return statement instanceof Statement.Comment comment
        ? format("// $L\n", comment.text())
        : format("$[$L;\n$]", simple(statement));
  }

  final T braced(List<Statement> statements) {
    return format("{\n$>$L$<}", print(statements));
  }

  private T simple(Statement statement) {
    if (statement instanceof Statement.Declare declaration) {
      Value.Local local = declaration.local();
      return format("$L $L = $L", declared(local), local.name(), print(declaration.value()));
    }
    if (statement instanceof Statement.Assign assign) {
      String operator = assign.operator().map(Operator::symbol).orElse("");
      return operator.equals("+") && assign.value().equals(Value.of(1))
          ? format("$L++", print(assign.target()))
          : format("$L $L= $L", print(assign.target()), operator, print(assign.value()));
    }
    if (statement instanceof Statement.Return exit) {
      return exit.value().map(value -> format("return $L", print(value))).orElse(format("return"));
    }
    if (statement instanceof Statement.Throw failure) {
      return format("throw $L", print(failure.exception()));
    }
    return statement instanceof Statement.Do call ? print(call.call()) : format("continue");
  }

  private T operation(Value.Operation operation) {
    Operator operator = operation.operator();
    if (operation.operands().size() == 1) {
      return format("$L$L", operator.symbol(), within(TIGHTEST - 1, operation.operands().get(0)));
    }
    // Few readers know where sums rank beside the bitwise operators.
    boolean bitwise = operator.precedence() == Operator.AND.precedence();
    int precedence = bitwise ? TIGHTEST - 1 : operator.precedence();
    String wrap = bitwise || (operator.isCondition() && !operator.compares()) ? "$W" : " ";
    return join(
        wrap + operator.symbol() + " ",
        operation.operands().stream()
            .map(
                operand ->
                    within(operator == Operator.AND_THEN ? precedence - 1 : precedence, operand)));
  }

  /** Brackets a value unless it binds more tightly than some precedence. */
  private T within(int precedence, Value value) {
    boolean loose =
        value instanceof Value.Operation operation
            ? operation.operator().precedence() <= precedence
            : value instanceof Value.Choice || value instanceof Value.Cast;
    return loose ? format("($L)", print(value)) : print(value);
  }

  private T join(String separator, Stream<T> pieces) {
    Object[] all = pieces.toArray();
    return format(String.join(separator, Collections.nCopies(all.length, "$L")), all);
  }
}
