package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.processor.model.KernelSize;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Renders an entry that is too large for one method as a class with an instance for each call. Its
 * fields are the entry's parameters and locals, and its methods are parts of the statements.
 *
 * <p>A part that may leave the entry stores the result in a field, and returns whether it did.
 */
final class CallClass {
  /** A string, a name with its qualifiers, a number, or an operator. */
  private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\w$.]+|[^\\s,()]");

  /** What a token costs at most: a field's load, and a call on it or a conversion. */
  private static final int TOKEN_BYTES = 8;

  private final MethodSpec signature;
  private final String name;
  private final Identifiers names;
  private final int partBytes;
  private final List<FieldSpec> fields = new ArrayList<>();
  private final List<MethodSpec> parts = new ArrayList<>();
  private final Statement.Return finished;
  private boolean storesResult;

  CallClass(MethodSpec signature, String name, Identifiers names, KernelSize size) {
    this.signature = signature;
    this.name = name;
    this.names = names;
    partBytes = size.partBytes();
    finished = new Statement.Return(Snippets.name(isVoid() ? "" : names.of("result")));
  }

  /** Returns the code of the method that users call. */
  CodeBlock entry() {
    String call = names.of("call");
    String diamond = signature.typeVariables.isEmpty() ? "" : "<>";
    String variables =
        signature.typeVariables.stream().map(t -> t.name).collect(Collectors.joining(", "));
    String type = diamond.isEmpty() ? name : name + "<" + variables + ">";
    CodeBlock.Builder code =
        CodeBlock.builder().addStatement("$L $L = new $L$L()", type, call, name, diamond);
    signature.parameters.forEach(p -> code.addStatement("$1L.$2L = $2L", call, p.name));
    return code.addStatement("$L$L.run()", isVoid() ? "" : "return ", call).build();
  }

  /** Returns the class, whose inner classes can read every variable. */
  TypeSpec type(List<Statement> statements, List<TypeSpec> innerClasses) {
    signature.parameters.forEach(parameter -> field(parameter.type, parameter.name));
    List<Statement> run = shrink(statements);
    if (storesResult) {
      field(signature.returnType, names.of("result"));
    }
    return TypeSpec.classBuilder(name)
        .addJavadoc("One call of {@code $L}, which is too large for one method.\n", signature.name)
        .addJavadoc(typeVariableTags())
        .addAnnotations(
            signature.annotations.stream()
                .filter(a -> a.type.equals(TypeName.get(SuppressWarnings.class)))
                .toList())
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addTypeVariables(signature.typeVariables)
        .addFields(fields)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Leaves the parameters to be set.\n")
                .build())
        .addMethod(
            method("run", "Runs the program.", signature.returnType, "its result", run).build())
        .addMethods(parts)
        .addTypes(innerClasses)
        .build();
  }

  private CodeBlock typeVariableTags() {
    return signature.typeVariables.stream()
        .map(t -> CodeBlock.of("\n@param <$L> as in the program", t.name))
        .collect(CodeBlock.joining(""));
  }

  private MethodSpec.Builder method(
      String own, String purpose, TypeName type, String result, List<Statement> body) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(own)
            .addJavadoc("$L\n", purpose)
            .returns(type)
            .addExceptions(signature.exceptions)
            .addCode(Statement.render(body));
    if (!type.equals(TypeName.VOID)) {
      method.addJavadoc("\n@return $L\n", result);
    }
    signature.exceptions.forEach(
        thrown -> method.addJavadoc("@throws $T if the program would\n", thrown));
    return method;
  }

  private boolean isVoid() {
    return signature.returnType.equals(TypeName.VOID);
  }

  private void field(TypeName type, String variable) {
    fields.add(FieldSpec.builder(type, variable).addJavadoc("A variable of the call.\n").build());
  }

  /** Returns statements that do the same in about two parts' bytes at most. */
  private List<Statement> shrink(List<Statement> statements) {
    List<Statement> calls = new ArrayList<>();
    List<Statement> last = new ArrayList<>();
    int bytes = 0;
    for (Statement original : statements) {
      Statement statement = withFields(original);
      int more = bytes(List.of(statement));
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
        new ArrayList<>(fewer && bytes(calls) > partBytes ? shrink(calls) : calls);
    all.addAll(last);
    return all;
  }

  private Statement withFields(Statement statement) {
    if (statement instanceof Statement.Declare local) {
      field(local.type(), local.name());
      return new Statement.Plain(CodeBlock.of("$L = $L", local.name(), local.value()));
    }
    return statement instanceof Statement.If choice
        ? new Statement.If(choice.condition(), branch(choice.then()), branch(choice.otherwise()))
        : statement;
  }

  private List<Statement> branch(List<Statement> statements) {
    List<Statement> shrunk = shrink(statements);
    return bytes(shrunk) > partBytes / 2 ? part(shrunk) : shrunk;
  }

  /** Moves statements to a method of their own, and returns those that take their place. */
  private List<Statement> part(List<Statement> statements) {
    String method = "part" + (parts.size() + 1);
    List<Statement> body = reportingExits(statements);
    boolean sometimesExits = mayExit(statements) && !alwaysExits(statements);
    if (sometimesExits) {
      body.add(new Statement.Return(CodeBlock.of("false")));
    }
    parts.add(
        method(
                method,
                "Runs some of its statements.",
                mayExit(statements) ? TypeName.BOOLEAN : TypeName.VOID,
                "whether the program has ended",
                body)
            .addModifiers(Modifier.PRIVATE)
            .build());
    storesResult |= mayExit(statements) && !isVoid();
    CodeBlock call = CodeBlock.of("$L()", method);
    if (sometimesExits) {
      return List.of(new Statement.If(call, List.of(finished), List.of()));
    }
    Statement plain = new Statement.Plain(call);
    return mayExit(statements) ? List.of(plain, finished) : List.of(plain);
  }

  private List<Statement> reportingExits(List<Statement> statements) {
    List<Statement> body = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.Return exit) {
        if (!exit.equals(finished)) {

          body.add(new Statement.Plain(CodeBlock.of("$L = $L", finished.value(), exit.value())));
        }
        body.add(new Statement.Return(CodeBlock.of("true")));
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
    return statements.stream()
        .anyMatch(
            statement ->
                statement instanceof Statement.If choice
                    ? mayExit(choice.then()) || mayExit(choice.otherwise())
                    : statement instanceof Statement.Return
                        || statement instanceof Statement.Throw);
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

  private static int bytes(List<Statement> statements) {
    String text = Statement.render(statements).toString();
    return TOKEN_BYTES * (int) TOKEN.matcher(text).results().count();
  }
}
