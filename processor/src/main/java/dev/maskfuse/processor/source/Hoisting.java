package dev.maskfuse.processor.source;

import com.squareup.javapoet.TypeName;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Declares the variables that outlive their branch before the outermost {@code if} around it. */
final class Hoisting {
  private final Set<String> escaping;
  private final Map<String, JavaPrinter.Declared> declared;
  private final Map<String, Statement> declarations = new LinkedHashMap<>();

  private Hoisting(Set<String> escaping, Map<String, JavaPrinter.Declared> declared) {
    this.escaping = escaping;
    this.declared = declared;
  }

  /** Also makes those variables mutable, among the declared ones. */
  static List<Statement> apply(
      List<Statement> statements,
      Set<String> escaping,
      Map<String, JavaPrinter.Declared> declared) {
    List<Statement> result = new ArrayList<>();
    for (Statement statement : statements) {
      Hoisting hoisting = new Hoisting(escaping, declared);
      Statement rest =
          statement instanceof Statement.If ? hoisting.assigning(statement) : statement;
      result.addAll(hoisting.declarations.values());
      result.add(rest);
    }
    return result;
  }

  /** Returns the value of a variable that is declared before it is assigned. */
  static Value unset(TypeName type) {
    if (type.equals(TypeName.BOOLEAN)) {
      return Value.of(false);
    }
    return type.isPrimitive() ? Value.of(0) : new Value.Constant(Object.class, null);
  }

  private Statement assigning(Statement statement) {
    if (statement instanceof Statement.If choice) {
      return new Statement.If(
          choice.condition(),
          choice.then().stream().map(this::assigning).toList(),
          choice.otherwise().stream().map(this::assigning).toList());
    }
    if (statement instanceof Statement.Declare declaration
        && escaping.contains(declaration.local().name())) {
      Value.Local local = declaration.local();
      TypeName type = Objects.requireNonNull(declared.get(local.name())).type();
      declared.put(local.name(), new JavaPrinter.Declared(type, false));
      declarations.put(local.name(), new Statement.Declare(local, unset(type)));
      return new Statement.Assign(local, Optional.empty(), declaration.value());
    }
    return statement;
  }
}
