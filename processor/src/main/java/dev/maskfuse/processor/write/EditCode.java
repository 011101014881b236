package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.runtime.kernel.EditOutput;
import java.util.List;

/**
 * The terminal {@code keep}, where an {@link Overlap} shows that the rows are one plane's except
 * where planes meet. Only the differences are written.
 */
final class EditCode extends BufferedCode {
  private final Overlap overlap;
  private final Expr base;

  EditCode(Terms terms, Overlap overlap) {
    super(terms);
    this.overlap = overlap;
    base = overlap.summed().get(0);
  }

  @Override
  String describe(String subject) {
    return "Sets the rows of %s that differ from %s.".formatted(subject, terms.operand(base));
  }

  @Override
  String describeStretch() {
    return "Sets the rows of a stretch of flat tiles.";
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(EditOutput.class, "out"));
  }

  @Override
  void decide(Summary summary, String skip, CodeBlock.Builder code) {
    if (!summary.ofTile) {
      code.add("// Nothing changes where the planes do not meet.\n");
    }
    Bits open = summary.meet(overlap).declare(terms.of("open"), code);
    skipIfNone(open, skip, code);
    summary.declare();
    code.addStatement("$L &= $L", open.code(), summary.touched().code());
    Bits may = Bits.of(terms.of("may"));
    Bits full = summary.inside(open.and(Bits.of(terms.of("must")))).declare(terms.of("full"), code);
    code.add(
            statement(
                "$out:L.setChildren($a:L, $b:L,$W$c:L,$W$d:L)",
                summary.start,
                summary.shift,
                full.and(summary.must(base).and(terms.counted(base)).not()).code(),
                open.and(may.not()).and(summary.may(base)).code()))
        .addStatement("$L &= $L", open.code(), may.and(full.not()).code());
  }

  @Override
  CodeBlock word(Bits word, Bits bounds) {
    CodeBlock.Builder code = CodeBlock.builder();
    Bits result = word.and(bounds).declare(terms.of("word"), code);
    Bits old = Bits.of(terms.of(base, "Word")).and(terms.counted(base));
    return code.beginControlFlow("if ($L != ($L))", result.code(), old.code())
        .add(statement("$out:L.setWord($row:L, $word:L)"))
        .endControlFlow()
        .build();
  }

  @Override
  CodeBlock afterStretch() {
    return statement("$out:L.setWords($start:L, $buffer:L, $size:L)");
  }
}
