package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.RunOutput;
import java.util.List;

/** The terminal {@code forEachRun}, whose cost follows the runs and not the rows. */
final class EachRunCode extends InOrderCode {
  EachRunCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Passes on the runs of " + subject + ".";
  }

  @Override
  String result() {
    return "the last run, which may yet grow";
  }

  @Override
  TypeName returns() {
    return TypeName.LONG;
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(RunConsumer.class, "action"), parameter(long.class, "pending"));
  }

  @Override
  String nothing() {
    return "return " + terms.of("pending");
  }

  @Override
  CodeBlock run() {
    return child(
        terms.format("$a:T.addRun($pending:L, $action:L, $row:L, $end:L)", RunOutput.class));
  }

  @Override
  CodeBlock child(CodeBlock call) {
    return statement("$pending:L = $a:L", call);
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return child(
        terms.format(
            "$a:T.addWord($pending:L, $action:L, $row:L,$W$b:L)", RunOutput.class, word.code()));
  }

  @Override
  CodeBlock finish() {
    return statement("return $pending:L");
  }
}
