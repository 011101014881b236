package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.List;
import java.util.function.LongConsumer;

/** The terminal {@code forEachRow}. */
final class EachRowCode extends RowReadingCode {
  EachRowCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Passes on each row of " + subject + ".";
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(LongConsumer.class, "action"));
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return statement("$a:T.forEach($action:L, $row:L,$W$b:L)", RowOutput.class, word.code());
  }
}
