package dev.maskfuse.processor.write;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import java.util.Map;

/** Completes the Javadoc of the private members, so that they pass every doclint check. */
final class Tags {
  /** By role, what a parameter holds. */
  private static final Map<String, String> ROLES =
      Map.ofEntries(
          Map.entry("lo", "the first row to take"),
          Map.entry("hi", "the row after the last to take"),
          Map.entry("start", "the first row here"),
          Map.entry("shift", "each child has {@code 1 << shift} rows"),
          Map.entry("tiles", "a bit for each tile to visit"),
          Map.entry("open", "a bit for each word to visit"),
          Map.entry("whole", "a bit for each of those to take unopened"),
          Map.entry("batch", "a bit for each tile to count"),
          Map.entry("size", "the number of words"),
          Map.entry("out", "where the rows go"),
          Map.entry("length", "the number of rows in all"),
          Map.entry("filled", "the size of the page so far"),
          Map.entry("from", "the row at offset 0"),
          Map.entry("needed", "how many rows are still needed"),
          Map.entry("action", "the callback"),
          Map.entry("pending", "the last run so far"),
          Map.entry("fold", "the aggregate"),
          Map.entry("state", "its state so far"),
          Map.entry("sums", "the sums by key"),
          Map.entry("counts", "the counts by key"),
          Map.entry("may", "by register, the children that may hold a row"),
          Map.entry("must", "by register, the children that are full"),
          Map.entry("words", "by register, the words of the tile"),
          Map.entry("Tile", "its tile"),
          Map.entry("From", "the index of its first word"),
          Map.entry("Lo", "where a range starts"),
          Map.entry("Hi", "where it ends"),
          Map.entry("Word", "every word of a range"));

  private Tags() {}

  /** Returns a method with a tag for each parameter, and for any result. */
  static MethodSpec complete(MethodSpec method, Terms terms, String result) {
    StringBuilder tags = new StringBuilder("\n");
    for (ParameterSpec parameter : method.parameters) {
      tags.append("@param ")
          .append(parameter.name)
          .append(' ')
          .append(meaning(parameter, terms))
          .append('\n');
    }
    if (!method.returnType.equals(TypeName.VOID)) {
      tags.append("@return ").append(result).append('\n');
    }
    return method.toBuilder().addJavadoc("$L", tags.toString()).build();
  }

  private static String meaning(ParameterSpec parameter, Terms terms) {
    if (terms.isOperand(parameter.name)) {
      return parameter.type instanceof ArrayTypeName ? "an operand's words" : "an operand's block";
    }
    String fallback =
        parameter.type instanceof ClassName type && type.simpleName().endsWith("Lane")
            ? "a lane"
            : "an argument of a predicate";
    return terms.roleOf(parameter.name).map(ROLES::get).orElse(fallback);
  }
}
