package dev.maskfuse.processor.source;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Size;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Condition;
import dev.maskfuse.processor.model.KernelSize;
import java.util.List;
import java.util.Objects;

/** Brings the user's Java, and what only source can say, into the typed tree. */
final class UserCode {
  /** A longer array is filled an element at a time, so that its statements can be cut apart. */
  private static final int MAX_INITIALISER = 64;

  private UserCode() {}

  /** Returns an expression of the user's, which Java converts to some type. */
  static Value of(Class<?> type, Code code) {
    CodeBlock.Builder block = CodeBlock.builder();
    for (Code.Part part : code.parts()) {
      if (part instanceof Code.Name name) {
        block.add("$T", ClassName.get(name.type()));
      } else if (part instanceof Code.Type named) {
        block.add("$T", TypeName.get(named.type()));
      } else {
        block.add("$L", ((Code.Text) part).text());
      }
    }
    return new Value.Foreign(type, block.build(), KernelSize.bytes(code));
  }

  /** Returns one of two values, with no test if the condition is a constant. */
  static Value choose(Condition condition, Value then, Value otherwise) {
    if (condition.variable().isEmpty()) {
      return condition.value() ? then : otherwise;
    }
    return of(boolean.class, condition.code()).choose(then, otherwise);
  }

  /** Returns a piece of source that evaluates some values, and does little else. */
  static Value around(Class<?> type, CodeBlock source, List<Value> inner) {
    return new Value.Foreign(
        type, source, inner.stream().mapToInt(value -> 5 + Size.WIDE.of(value)).sum() + 10);
  }

  /** Declares an array, and returns it. */
  static Value declareArray(
      Value.Local array, TypeName element, List<Value> values, Statements code) {
    if (values.size() <= MAX_INITIALISER) {
      CodeBlock source = CodeBlock.of("new $T[] {$L}", element, JavaPrinter.PLAIN.list(values));
      return code.declare(array, around(array.type(), source, values));
    }
    code.declare(
        array, around(array.type(), CodeBlock.of("new $T[$L]", element, values.size()), List.of()));
    for (int i = 0; i < values.size(); i++) {
      code.assign(array.at(Value.of(i)), values.get(i));
    }
    return array;
  }

  static Value requireNonNull(String variable) {
    return Members.call(
        Objects.class, "requireNonNull", new Value.Local(Object.class, variable), variable);
  }
}
