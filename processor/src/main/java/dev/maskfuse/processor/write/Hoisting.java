package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Declares the variables that outlive their branch before the outermost {@code if} around it. */
final class Hoisting {
  private final Set<String> escaping;
  private final Map<String, Statement> declarations = new LinkedHashMap<>();

  private Hoisting(Set<String> escaping) {
    this.escaping = escaping;
  }

  static List<Statement> apply(List<Statement> statements, Set<String> escaping) {
    List<Statement> result = new ArrayList<>();
    for (Statement statement : statements) {
      Hoisting hoisting = new Hoisting(escaping);
      Statement rest =
          statement instanceof Statement.If ? hoisting.assigning(statement) : statement;
      result.addAll(hoisting.declarations.values());
      result.add(rest);
    }
    return result;
  }

  private Statement assigning(Statement statement) {
    if (statement instanceof Statement.If choice) {
      return new Statement.If(
          choice.condition(),
          choice.then().stream().map(this::assigning).toList(),
          choice.otherwise().stream().map(this::assigning).toList());
    }
    if (statement instanceof Statement.Declare local && escaping.contains(local.name())) {
      TypeName type = local.type();
      String unset = type.equals(TypeName.BOOLEAN) ? "false" : type.isPrimitive() ? "0" : "null";
      declarations.put(
          local.name(), new Statement.Declare(false, type, local.name(), CodeBlock.of(unset)));
      return new Statement.Plain(CodeBlock.of("$L = $L", local.name(), local.value()));
    }
    return statement;
  }
}
