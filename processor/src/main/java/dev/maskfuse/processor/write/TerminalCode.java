package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import java.util.List;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.processor.model.Terminal;
import com.squareup.javapoet.TypeName;
/** The parts of a walk that depend on its terminal. */
abstract sealed class TerminalCode {
  final Terms terms;

  private TerminalCode(Terms terms) {
    this.terms = terms;
  }

  static TerminalCode of(Terminal terminal, Terms terms) {
    return switch (terminal) {
      case COUNT -> new Count(terms);
      case ANY, ALL, ALL_IN -> new Any(terms);
      case KEEP -> new Keep(terms);
      case KEEP_INTO -> new KeepInto(terms);
    };
  }

  /** Returns what the walk does to rows, as a verb for its Javadoc. */
  abstract String verb();

  TypeName returns() {
    return TypeName.VOID;
  }

  /** Returns the parameters that pass down through the blocks. */
  List<ParameterSpec> outputs() {
    return List.of();
  }

  /** Returns the parameters that say where a stretch of words goes. */
  List<ParameterSpec> stretchOutputs() {
    return List.of();
  }

  /** Returns the statements that take a block's {@code may} and {@code must}. */
  abstract CodeBlock decided(CodeBlock shift);

  /** Returns the statements that make a call for a child, and take its result. */
  CodeBlock child(CodeBlock call) {
    return statement("$a:L", call);
  }

  /** Returns the statements that take the word for {@code row}. */
  abstract CodeBlock word(Bits word);

  /** Returns the statements before the loop over {@code size} words. */
  CodeBlock beforeStretch() {
    return CodeBlock.of("");
  }

  /** Returns the statements that take word {@code i} of a stretch. */
  abstract CodeBlock stretchWord(Bits word);

  CodeBlock afterStretch() {
    return finish();
  }

  /** Returns the statements that end a method. */
  CodeBlock finish() {
    return CodeBlock.of("");
  }

  final CodeBlock statement(String template, Object... arguments) {
    return CodeBlock.builder().addStatement(terms.format(template, arguments)).build();
  }

  final ParameterSpec parameter(Class<?> type, String role) {
    return ParameterSpec.builder(type, terms.of(role)).build();
  }

  private static final class Count extends TerminalCode {
    Count(Terms terms) {
      super(terms);
    }

    @Override
    String verb() {
      return "Counts";
    }

    @Override
    TypeName returns() {
      return TypeName.LONG;
    }

    @Override
    CodeBlock decided(CodeBlock shift) {
      return statement("long $count:L = $blocks:T.rows($must:L, $a:L)", shift);
    }

    @Override
    CodeBlock child(CodeBlock call) {
      return statement("$count:L += $a:L", call);
    }

    @Override
    CodeBlock word(Bits word) {
      return statement("$count:L += $long:T.bitCount($Z$a:L)", word.code());
    }

    @Override
    CodeBlock beforeStretch() {
      return statement("int $count:L = 0");
    }

    @Override
    CodeBlock stretchWord(Bits word) {
      return word(word);
    }

    @Override
    CodeBlock finish() {
      return statement("return $count:L");
    }
  }

  private static final class Any extends TerminalCode {
    Any(Terms terms) {
      super(terms);
    }

    @Override
    String verb() {
      return "Searches";
    }

    @Override
    TypeName returns() {
      return TypeName.BOOLEAN;
    }

    @Override
    CodeBlock decided(CodeBlock shift) {
      return child(terms.format("$must:L != 0"));
    }

    @Override
    CodeBlock child(CodeBlock found) {
      return CodeBlock.builder()
          .beginControlFlow("if ($L)", found)
          .addStatement("return true")
          .endControlFlow()
          .build();
    }

    @Override
    CodeBlock word(Bits word) {
      return CodeBlock.builder()
          .add(statement("long $word:L = $a:L", word.code()))
          .add(child(terms.format("$word:L != 0")))
          .build();
    }

    @Override
    CodeBlock stretchWord(Bits word) {
      return word(word);
    }

    @Override
    CodeBlock finish() {
      return statement("return false");
    }
  }

  private static final class Keep extends TerminalCode {
    Keep(Terms terms) {
      super(terms);
    }

    @Override
    String verb() {
      return "Keeps";
    }

    @Override
    List<ParameterSpec> outputs() {
      return List.of(parameter(PlaneOutput.class, "out"));
    }

    @Override
    List<ParameterSpec> stretchOutputs() {
      return List.of(parameter(PlaneOutput.class, "out"), parameter(long.class, "row"));
    }

    @Override
    CodeBlock decided(CodeBlock shift) {
      return statement("$out:L.addChildren($start:L, $a:L, $must:L)", shift);
    }

    @Override
    CodeBlock word(Bits word) {
      return statement("$out:L.addWord($row:L,$W$a:L)", word.code());
    }

    @Override
    CodeBlock beforeStretch() {
      return statement("long[] $buffer:L = $out:L.buffer($size:L)");
    }

    @Override
    CodeBlock stretchWord(Bits word) {
      return statement("$buffer:L[$a:L] = $b:L", terms.of("i"), word.code());
    }

    @Override
    CodeBlock afterStretch() {
      return statement("$out:L.addWords($row:L, $buffer:L, $size:L)");
    }
  }

  private static final class KeepInto extends TerminalCode {
    KeepInto(Terms terms) {
      super(terms);
    }

    @Override
    String verb() {
      return "Writes";
    }

    @Override
    List<ParameterSpec> outputs() {
      return List.of(parameter(long[].class, "out"), parameter(long.class, "length"));
    }

    @Override
    List<ParameterSpec> stretchOutputs() {
      return List.of(parameter(long[].class, "out"), parameter(long.class, "row"));
    }

    @Override
    CodeBlock decided(CodeBlock shift) {
      return statement(
          "$wordOutput:T.fill($out:L, $length:L, $start:L, $a:L, $may:L, $must:L)", shift);
    }

    @Override
    CodeBlock word(Bits word) {
      return statement("$out:L[$wordOutput:T.index($row:L)] = $a:L", word.code());
    }

    @Override
    CodeBlock beforeStretch() {
      return statement("int $first:L = $wordOutput:T.index($row:L)");
    }

    @Override
    CodeBlock stretchWord(Bits word) {
      return statement("$out:L[$first:L + $a:L] = $b:L", terms.of("i"), word.code());
    }
  }
}
