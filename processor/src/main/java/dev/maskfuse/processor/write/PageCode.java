package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.List;

/** The terminals {@code rowsInto} and {@code offsetsInto}, which stop when their array is full. */
final class PageCode extends InOrderCode {
  private final boolean offsets;

  PageCode(Terms terms, boolean offsets) {
    super(terms);
    this.offsets = offsets;
  }

  @Override
  String describe(String subject) {
    return "Adds the rows of " + subject + " to a page.";
  }

  @Override
  String result() {
    return "the page's new size";
  }

  @Override
  TypeName returns() {
    return TypeName.INT;
  }

  @Override
  List<ParameterSpec> outputs() {
    ParameterSpec filled = parameter(int.class, "filled");
    return offsets
        ? List.of(parameter(int[].class, "out"), filled, parameter(long.class, "from"))
        : List.of(parameter(long[].class, "out"), filled);
  }

  @Override
  String nothing() {
    return "return " + terms.of("filled");
  }

  @Override
  CodeBlock child(CodeBlock call) {
    return statement("$filled:L = $a:L", call).toBuilder()
        .beginControlFlow("if ($L)", terms.format("$filled:L == $out:L.length"))
        .add(finish())
        .endControlFlow()
        .build();
  }

  @Override
  CodeBlock run() {
    String add =
        offsets
            ? "$a:T.addOffsetRun($out:L, $filled:L, $from:L, $row:L, $end:L)"
            : "$a:T.addRun($out:L, $filled:L, $row:L, $end:L)";
    return child(terms.format(add, RowOutput.class));
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    String add =
        offsets
            ? "$a:T.addOffsets($out:L, $filled:L, $from:L, $row:L,$W$b:L)"
            : "$a:T.addRows($out:L, $filled:L, $row:L,$W$b:L)";
    return child(terms.format(add, RowOutput.class, word.code()));
  }

  @Override
  CodeBlock finish() {
    return statement("return $filled:L");
  }
}
