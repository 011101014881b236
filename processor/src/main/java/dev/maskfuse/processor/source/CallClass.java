package dev.maskfuse.processor.source;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Size;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Turns an entry that is too large for one method into a class with an instance for each call. Its
 * fields are the entry's parameters and locals, and its methods are parts of the statements.
 *
 * <p>A part that may leave the entry stores the result in a field, and returns whether it did.
 */
final class CallClass {
  private static final ClassName FIELD_DEFAULTS =
      ClassName.get("lombok.experimental", "FieldDefaults");

  private final MethodSpec signature;
  private final String name;
  private final Identifiers names;
  private final JavaPrinter printer;
  private final int partBytes;
  private final TypeSpec.Builder type;
  private final List<MethodSpec> parts = new ArrayList<>();
  private final Optional<Value> result;
  private boolean storesResult;

  CallClass(MethodSpec signature, Identifiers names, JavaPrinter printer, KernelSize size) {
    this.signature = signature;
    this.names = names;
    this.printer = printer;
    name = names.fresh(Identifiers.capitalised(signature.name) + "Call");
    partBytes = size.partBytes();
    type = TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL);
    result =
        signature.returnType.equals(TypeName.VOID)
            ? Optional.empty()
            : Optional.of(names.local(Object.class, "result"));
  }

  /** Returns the statements that make an instance and run it. */
  CodeBlock entry() {
    String call = names.of("call");
    CodeBlock.Builder code = CodeBlock.builder().addStatement("$1L $2L = new $1L()", name, call);
    signature.parameters.forEach(p -> code.addStatement("$1L.$2L = $2L", call, p.name));
    return code.addStatement("$L$L.run()", result.isPresent() ? "return " : "", call).build();
  }

  /**
   * Returns the class. With {@code fieldDefaults}, Lombok must be kept from making its fields
   * final.
   */
  TypeSpec.Builder type(List<Statement> statements, boolean fieldDefaults) {
    signature.parameters.forEach(parameter -> type.addField(parameter.type, parameter.name));
    List<Statement> run = shrink(statements);
    if (storesResult) {
      type.addField(signature.returnType, names.of("result"));
    }
    if (fieldDefaults) {
      type.addAnnotation(
          AnnotationSpec.builder(FIELD_DEFAULTS).addMember("makeFinal", "false").build());
    }
    return type.addMethod(method("run", signature.returnType, run).build()).addMethods(parts);
  }

  private MethodSpec.Builder method(String own, TypeName returns, List<Statement> body) {
    return MethodSpec.methodBuilder(own)
        .returns(returns)
        .addExceptions(signature.exceptions)
        .addCode(printer.print(body));
  }

  /** Returns statements that do the same in about two parts' bytes at most. */
  private List<Statement> shrink(List<Statement> statements) {
    List<Statement> calls = new ArrayList<>();
    List<Statement> last = new ArrayList<>();
    int bytes = 0;
    for (Statement original : statements.stream().flatMap(CallClass::unpooled).toList()) {
      Statement statement = withFields(original);
      int more = Size.WIDE.of(List.of(statement));
      // Two statements to a part are enough for each round to leave fewer calls.
      if (bytes + more > partBytes && (last.size() > 1 || bytes > partBytes)) {
        calls.addAll(part(last));
        last.clear();
        bytes = 0;
      }
      last.add(statement);
      bytes += more;
    }
    boolean fewer = calls.size() < statements.size();
    List<Statement> all =
        new ArrayList<>(fewer && Size.WIDE.of(calls) > partBytes ? shrink(calls) : calls);
    all.addAll(last);
    return all;
  }

  /** A {@code try} cannot be cut, so the call makes a sieve of its own that needs none. */
  private static Stream<Statement> unpooled(Statement statement) {
    if (!(statement instanceof Statement.Using using)) {
      return Stream.of(statement);
    }
    Statement create =
        new Statement.Declare(using.resource().local(), Members.call(Sieve.class, "create"));
    return Stream.concat(Stream.of(create), using.body().stream());
  }

  private Statement withFields(Statement statement) {
    if (statement instanceof Statement.Declare local) {
      type.addField(printer.typeOf(local.local()), local.local().name());
      return new Statement.Assign(local.local(), Optional.empty(), local.value());
    }
    return statement instanceof Statement.If choice
        ? new Statement.If(choice.condition(), branch(choice.then()), branch(choice.otherwise()))
        : statement;
  }

  private List<Statement> branch(List<Statement> statements) {
    List<Statement> shrunk = shrink(statements);
    return Size.WIDE.of(shrunk) > partBytes / 2 ? part(shrunk) : shrunk;
  }

  /** Moves statements to a method of their own, and returns those that take their place. */
  private List<Statement> part(List<Statement> statements) {
    String name = "part" + (parts.size() + 1);
    List<Statement> body = reportingExits(statements);
    boolean exits = mayExit(statements);
    boolean sometimesExits = exits && !alwaysExits(statements);
    if (sometimesExits) {
      body.add(new Statement.Return(Optional.of(Value.of(false))));
    }
    parts.add(
        method(name, exits ? TypeName.BOOLEAN : TypeName.VOID, body)
            .addModifiers(Modifier.PRIVATE)
            .build());
    storesResult |= exits && result.isPresent();
    Value call = new Value.Invoke(exits ? boolean.class : void.class, "", name, List.of());
    Statement finished = new Statement.Return(result);
    if (sometimesExits) {
      return List.of(new Statement.If(call, List.of(finished), List.of()));
    }
    return exits ? List.of(new Statement.Do(call), finished) : List.of(new Statement.Do(call));
  }

  private List<Statement> reportingExits(List<Statement> statements) {
    List<Statement> body = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.Return exit) {
        if (!exit.value().equals(result)) {
          body.add(
              new Statement.Assign(
                  result.orElseThrow(), Optional.empty(), exit.value().orElseThrow()));
        }
        body.add(new Statement.Return(Optional.of(Value.of(true))));
      } else if (statement instanceof Statement.If choice) {
        body.add(
            new Statement.If(
                choice.condition(),
                reportingExits(choice.then()),
                reportingExits(choice.otherwise())));
      } else {
        body.add(statement);
      }
    }
    return body;
  }

  private static boolean mayExit(List<Statement> statements) {
    return Statement.flatten(statements)
        .anyMatch(each -> each instanceof Statement.Return || each instanceof Statement.Throw);
  }

  private static boolean alwaysExits(List<Statement> statements) {
    return statements.stream()
        .anyMatch(
            statement ->
                statement instanceof Statement.If choice
                    ? alwaysExits(choice.then()) && alwaysExits(choice.otherwise())
                    : statement instanceof Statement.Return
                        || statement instanceof Statement.Throw);
  }
}
