package dev.maskfuse.processor.write;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Collects statements, each of which is small enough for a method however large the program. */
final class Statements {
  /** A longer array is filled an element at a time, so that its statements can be cut apart. */
  private static final int MAX_INITIALISER = 64;

  private final List<Statement> list = new ArrayList<>();

  List<Statement> list() {
    return List.copyOf(list);
  }

  void add(Statement statement) {
    list.add(statement);
  }

  void add(String format, Object... arguments) {
    add(new Statement.Plain(CodeBlock.of(format, arguments)));
  }

  /** Declares a variable, and returns it. */
  CodeBlock declare(Class<?> type, String name, String format, Object... arguments) {
    add(new Statement.Declare(false, TypeName.get(type), name, CodeBlock.of(format, arguments)));
    return Snippets.name(name);
  }

  /** Declares an array, and returns it. */
  CodeBlock declareArray(TypeName element, String name, List<CodeBlock> values) {
    boolean inline = values.size() <= MAX_INITIALISER;
    CodeBlock array =
        inline
            ? CodeBlock.of("new $T[] {$L}", element, CodeBlock.join(values, ",$W"))
            : CodeBlock.of("new $T[$L]", element, values.size());
    add(new Statement.Declare(false, ArrayTypeName.of(element), name, array));
    for (int i = 0; !inline && i < values.size(); i++) {
      add("$L[$L] = $L", name, i, values.get(i));
    }
    return Snippets.name(name);
  }

  /** Adds a statement, under a condition if there is one. */
  void addIf(Optional<String> condition, CodeBlock statement) {
    Statement plain = new Statement.Plain(statement);
    add(
        condition.isEmpty()
            ? plain
            : new Statement.If(Snippets.name(condition.get()), List.of(plain), List.of()));
  }

  void requireNonNull(String variable) {
    add("$1T.requireNonNull($2L, $2S)", Objects.class, variable);
  }
}
