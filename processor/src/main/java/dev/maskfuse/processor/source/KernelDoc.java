package dev.maskfuse.processor.source;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelClass;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;

/** Writes a kernel's Javadoc. The user's text can neither end the comment nor become markup. */
final class KernelDoc {
  /** What a code tag cannot hold, or the compiler would read before it sees a comment. */
  private static final Pattern UNSAFE = Pattern.compile("\\*/|[@{}\\\\]");

  private KernelDoc() {}

  /**
   * Returns whether a program could pass a check for missing Javadoc, and so its kernel must too. A
   * method that overrides another needs no comment of its own.
   */
  static boolean needsTags(KernelClass.Kernel kernel, Elements elements) {
    return kernel.hasReceiver() || elements.getDocComment(kernel.method()) != null;
  }

  static CodeBlock of(KernelClass.Kernel kernel, MethodSpec signature, Elements elements) {
    ExecutableElement method = kernel.method();
    List<CodeBlock> types =
        method.getParameters().stream().map(p -> CodeBlock.of("$T", erase(p.asType()))).toList();
    CodeBlock.Builder doc =
        CodeBlock.builder()
            .add(
                "The kernel of {@link $T#$L($L)}.\n",
                ClassName.get(Enclosing.type(method)),
                method.getSimpleName(),
                CodeBlock.join(types, ", "));
    for (Body body : kernel.body().stream().toList()) {
      doc.add("$L", preformatted(body.sourceLines()));
      for (Evaluation evaluation : body.evaluations()) {
        doc.add("{@code $L} $L\n", evaluation.terminal().method(), purpose(evaluation.terminal()))
            .add("$L", preformatted(evaluation.explain()));
      }
    }
    if (needsTags(kernel, elements)) {
      addTags(kernel, signature, doc.add("\n"));
    }
    if (method.getAnnotation(Deprecated.class) != null) {
      doc.add("@deprecated as the program is\n");
    }
    return doc.build();
  }

  private static void addTags(
      KernelClass.Kernel kernel, MethodSpec signature, CodeBlock.Builder doc) {
    signature.typeVariables.forEach(
        variable -> doc.add("@param <$L> as in the program\n", variable.name));
    for (int i = 0; i < signature.parameters.size(); i++) {
      String meaning =
          i == 0 && kernel.hasReceiver()
              ? "the object on which the program would be called"
              : "as in the program";
      doc.add("@param $L $L\n", signature.parameters.get(i).name, meaning);
    }
    if (!signature.returnType.equals(TypeName.VOID)) {
      doc.add("@return what the program returns\n");
    }
    signature.exceptions.forEach(thrown -> doc.add("@throws $T if the program would\n", thrown));
  }

  private static String purpose(Terminal terminal) {
    return switch (terminal) {
      case COUNT -> "counts these rows:";
      case ANY -> "stops at the first of these rows:";
      case ALL, ALL_IN -> "looks for a row that is missing, and stops at the first:";
      case SUM, MIN, MAX, COUNT_BY, SUM_BY, SUM_AND_COUNT_BY -> "reads the values of these rows:";
      case AT_LEAST -> "counts these rows until it has enough:";
      case ROWS_INTO, OFFSETS_INTO -> "writes these rows in order, until the array is full:";
      case FOR_EACH_ROW, FOR_EACH_RUN -> "passes on these rows in order:";
      case COUNT_EACH -> "counts these rows in each facet:";
      case AGGREGATE -> "groups and totals these rows:";
      case LARGEST_INTO, SMALLEST_INTO ->
          "ranks these rows, and passes over those that cannot win:";
      case LAST_ROWS_INTO -> "writes these rows from the last, until the array is full:";
      case CURSOR -> "returns a cursor over these rows:";
      case KEEP, KEEP_INTO -> "writes these rows:";
    };
  }

  private static TypeName erase(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> ClassName.get((TypeElement) ((DeclaredType) type).asElement());
      case ARRAY -> ArrayTypeName.of(erase(((ArrayType) type).getComponentType()));
      case TYPEVAR -> erase(((TypeVariable) type).getUpperBound());
      case INTERSECTION -> erase(((IntersectionType) type).getBounds().get(0));
      default -> TypeName.get(type);
    };
  }

  private static String preformatted(List<String> lines) {
    String text = String.join("\n", lines);
    if (!UNSAFE.matcher(text).find()) {
      return "<pre>{@code\n" + text + "\n}</pre>\n";
    }
    String html = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    html =
        UNSAFE
            .matcher(html)
            .replaceAll(m -> "&#" + (int) m.group().charAt(0) + ";" + m.group().substring(1));
    return "<pre>\n" + html + "\n</pre>\n";
  }
}
