package dev.maskfuse.processor.source;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Prints the typed tree as Java. */
final class JavaPrinter {
  /** How a variable of the user's is declared. Its type in the tree says nothing. */
  record Declared(TypeName type, boolean isFinal) {}

  /** The precedence below that of every operator. */
  private static final int LOOSEST = 0;

  private static final int TIGHTEST = Operator.NOT.precedence();

  private final Map<String, Declared> declared;

  JavaPrinter(Map<String, Declared> declared) {
    this.declared = declared;
  }

  TypeName typeOf(Value.Local local) {
    Declared own = declared.get(local.name());
    return own == null ? TypeName.get(local.type()) : own.type;
  }

  /** Begins a method for one of the compiler's routines, whose variables are all its own. */
  static MethodSpec.Builder method(Routine routine) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(routine.name()).returns(routine.result());
    if (!routine.purpose().isEmpty()) {
      method.addComment("$L", routine.purpose());
    }
    routine
        .parameters()
        .forEach(parameter -> method.addParameter(parameter.type(), parameter.name()));
    return method.addCode(new JavaPrinter(Map.of()).print(routine.body()));
  }

  CodeBlock print(List<Statement> statements) {
    CodeBlock.Builder code = CodeBlock.builder();
    statements.forEach(statement -> print(statement, code));
    return code.build();
  }

  private void print(Statement statement, CodeBlock.Builder code) {
    if (statement instanceof Statement.If choice) {
      code.beginControlFlow("if ($L)", print(choice.condition())).add(print(choice.then()));
      if (!choice.otherwise().isEmpty()) {
        code.nextControlFlow("else").add(print(choice.otherwise()));
      }
      code.endControlFlow();
    } else if (statement instanceof Statement.Loop loop) {
      CodeBlock none = CodeBlock.of("");
      CodeBlock head =
          loop.step().isEmpty()
              ? CodeBlock.of("while ($L)", print(loop.condition()))
              : CodeBlock.of(
                  "for ($L; $L; $L)",
                  loop.start().map(this::simple).orElse(none),
                  print(loop.condition()),
                  simple(loop.step().get()));
      code.beginControlFlow("$L", head).add(print(loop.body())).endControlFlow();
    } else if (statement instanceof Statement.Using using) {
      code.beginControlFlow("try ($L)", simple(using.resource()))
          .add(print(using.body()))
          .addStatement("return $L", print(using.result()))
          .endControlFlow();
    } else if (statement instanceof Statement.Comment comment) {
      code.add("// $L\n", comment.text());
    } else {
      code.addStatement(simple(statement));
    }
  }

  private CodeBlock simple(Statement statement) {
    if (statement instanceof Statement.Declare declaration) {
      Value.Local local = declaration.local();
      Declared own = declared.get(local.name());
      String modifier = own != null && own.isFinal ? "final " : "";
      return CodeBlock.of(
          "$L$T $L = $L", modifier, typeOf(local), local.name(), print(declaration.value()));
    }
    if (statement instanceof Statement.Assign assign) {
      String operator = assign.operator().map(Operator::symbol).orElse("");
      return assign.operator().equals(Optional.of(Operator.PLUS))
              && assign.value().equals(Value.of(1))
          ? CodeBlock.of("$L++", print(assign.target()))
          : CodeBlock.of("$L $L= $L", print(assign.target()), operator, print(assign.value()));
    }
    if (statement instanceof Statement.Return exit) {
      return exit.value()
          .map(value -> CodeBlock.of("return $L", print(value)))
          .orElse(CodeBlock.of("return"));
    }
    if (statement instanceof Statement.Throw failure) {
      return CodeBlock.of("throw $L", print(failure.exception()));
    }
    return statement instanceof Statement.Do call ? print(call.call()) : CodeBlock.of("continue");
  }

  static CodeBlock print(Value value) {
    if (value instanceof Value.Local local) {
      return CodeBlock.of("$L", local.name());
    }
    if (value instanceof Value.Constant constant) {
      return constant.value() instanceof String text
          ? CodeBlock.of("$S", text)
          : CodeBlock.of("$L$L", constant.value(), constant.type() == long.class ? "L" : "");
    }
    if (value instanceof Value.Field field) {
      return CodeBlock.of("$T.$L", field.owner(), field.name());
    }
    if (value instanceof Value.Call call) {
      List<Value> operands = call.operands();
      String name = call.method().getName();
      return call.isStatic()
          ? CodeBlock.of("$T.$L($L)", call.method().getDeclaringClass(), name, list(operands))
          : CodeBlock.of(
              "$L.$L($L)",
              within(TIGHTEST, operands.get(0)),
              name,
              list(operands.subList(1, operands.size())));
    }
    if (value instanceof Value.Invoke invoke) {
      String owner = invoke.owner().isEmpty() ? "" : invoke.owner() + ".";
      return CodeBlock.of("$L$L($Z$L)", owner, invoke.routine(), list(invoke.operands()));
    }
    if (value instanceof Value.Operation operation) {
      return operation(operation);
    }
    if (value instanceof Value.Choice choice) {
      return CodeBlock.of(
          "$L$W? $L$W: $L",
          within(LOOSEST, choice.condition()),
          within(LOOSEST, choice.then()),
          print(choice.otherwise()));
    }
    if (value instanceof Value.Element element) {
      return CodeBlock.of("$L[$L]", print(element.array()), print(element.index()));
    }
    if (value instanceof Value.Length length) {
      return CodeBlock.of("$L.length", print(length.array()));
    }
    return (CodeBlock) ((Value.Foreign) value).source();
  }

  static CodeBlock list(List<? extends Value> values) {
    return values.stream().map(JavaPrinter::print).collect(CodeBlock.joining(",$W"));
  }

  private static CodeBlock operation(Value.Operation operation) {
    Operator operator = operation.operator();
    if (operation.operands().size() == 1) {
      return CodeBlock.of(
          "$L$L", operator.symbol(), within(TIGHTEST - 1, operation.operands().get(0)));
    }
    // Few readers know where shifts and sums rank beside the bitwise operators.
    boolean bitwise = operator.precedence() == Operator.AND.precedence();
    int precedence = bitwise ? TIGHTEST - 1 : operator.precedence();
    String wrap = bitwise || (operator.isCondition() && !operator.compares()) ? "$W" : " ";
    return operation.operands().stream()
        .map(operand -> within(precedence, operand))
        .collect(CodeBlock.joining(wrap + operator.symbol() + " "));
  }

  /** Brackets a value unless it binds more tightly than some precedence. */
  private static CodeBlock within(int precedence, Value value) {
    boolean loose =
        value instanceof Value.Operation operation
            ? operation.operator().precedence() <= precedence
            : value instanceof Value.Choice;
    return loose ? CodeBlock.of("($L)", print(value)) : print(value);
  }
}
