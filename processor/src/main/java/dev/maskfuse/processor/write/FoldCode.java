package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.kernel.Fold;
import java.util.List;
import java.util.function.Function;

/** The terminals {@code sum}, {@code min} and {@code max}; see {@link Fold}. */
final class FoldCode extends RowReadingCode {
  private final Lane lane;

  FoldCode(Terms terms, Lane lane) {
    super(terms);
    this.lane = lane;
  }

  @Override
  String describe(String subject) {
    return "Adds the values of " + subject + " to a state.";
  }

  @Override
  String result() {
    return "the new state";
  }

  @Override
  TypeName returns() {
    return TypeName.LONG;
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(Fold.class, "fold"), parameter(long.class, "state"));
  }

  @Override
  String nothing() {
    return "return " + terms.of("state");
  }

  @Override
  CodeBlock child(CodeBlock call) {
    return statement("$state:L = $a:L", call);
  }

  /** Each span starts afresh, which fixes the order in which doubles are added. */
  @Override
  CodeBlock handOver(CodeBlock call) {
    return CodeBlock.builder()
        .add(statement("long $earlier:L = $state:L"))
        .add(statement("$state:L = $fold:L.start()"))
        .add(statement("return $fold:L.merge($earlier:L, $a:L)", call))
        .build();
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return statement(
        "$state:L = $fold:L.add($state:L, $a:L, $row:L,$W$b:L)", lane.name(), word.code());
  }

  @Override
  CodeBlock finish() {
    return statement("return $state:L");
  }

  /** Returns the result, given a way to walk with some leading arguments. */
  static CodeBlock result(
      Evaluation evaluation,
      Function<CodeBlock, CodeBlock> walk,
      Identifiers names,
      Statements code) {
    LaneType type = evaluation.lanes().get(0).type();
    Function<String, CodeBlock> pass =
        fold -> walk.apply(CodeBlock.of("$1T.$2L, $1T.$2L.start()", Fold.class, fold));
    boolean sum = evaluation.terminal() == Terminal.SUM;
    String fold = sum && type == LaneType.DOUBLE ? "SUM_DOUBLE" : evaluation.terminal().name();
    if (sum && type == LaneType.INT) {
      return pass.apply(fold);
    }
    CodeBlock state = code.declare(long.class, names.of("state"), "$L", pass.apply(fold));
    if (sum && type == LaneType.DOUBLE) {
      return CodeBlock.of("$T.longBitsToDouble($L)", Double.class, state);
    }
    String unit = type == LaneType.INT ? "Int" : type == LaneType.LONG ? "Long" : "Double";
    CodeBlock quick = sum ? state : CodeBlock.of("$T.$L.to$L($L)", Fold.class, fold, unit, state);
    if (type != LaneType.LONG) {
      return quick;
    }
    CodeBlock exact =
        sum
            ? CodeBlock.of(
                "$T.exactSum($Z$S,$W$L,$W$L)",
                Fold.class,
                evaluation.lanes().get(0).name(),
                pass.apply("SUM_HIGH"),
                pass.apply("SUM_LOW"))
            : CodeBlock.of(
                "$T.EXACT_$L.toLong($Z$L)", Fold.class, fold, pass.apply("EXACT_" + fold));
    return CodeBlock.of("$T.$L.isUnsure($L)\n? $L\n: $L", Fold.class, fold, state, exact, quick);
  }
}
