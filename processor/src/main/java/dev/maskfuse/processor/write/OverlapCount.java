package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Overlap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A count of how far the rows exceed the sum of some planes' counts; see {@link Overlap}. */
final class OverlapCount extends CountCode {
  private final Overlap overlap;

  OverlapCount(Terms terms, Overlap overlap, String program, Identifiers methods) {
    super(terms, program, methods);
    this.overlap = overlap;
  }

  @Override
  String describe(String subject) {
    String planes = overlap.summed().stream().map(terms::operand).collect(Collectors.joining(", "));
    return "Counts %s, less the stored %s of %s."
        .formatted(subject, overlap.summed().size() == 1 ? "count" : "counts", planes);
  }

  @Override
  void decide(Summary summary, String skip, CodeBlock.Builder code) {
    if (!summary.ofTile) {
      code.add("// Stored counts are already right wherever the planes do not meet.\n");
    }
    Bits open = summary.meet(overlap).declare(terms.of("open"), code);
    skipIfNone(open, skip, code);
    summary.declare();
    Bits may = Bits.of(terms.of("may"));
    Bits must = Bits.of(terms.of("must"));
    code.add(beforeDeciding(summary, open.and(may).and(must.not())))
        .addStatement("$L &= $L", open.code(), summary.touched().code());
    Bits known = open.and(must.or(may.not()));
    if (summary.ofTile) {
      known = known.and(each(Op.AND, plane -> summary.must(plane).or(summary.may(plane).not())));
    }
    Bits decided = summary.inside(known).declare(terms.of("decided"), code);
    code.add(addRows(must.and(decided), summary));
    for (Expr plane : overlap.summed()) {
      code.add(
          summary.ofTile
              ? statement(
                  "$count:L -= $blocks:T.rows($a:L, $b:L)",
                  summary.must(plane).and(terms.counted(plane)).and(decided).code(),
                  summary.shift)
              : subtractStored(plane, decided.code(), summary.shift));
    }
    code.addStatement("$L &= ~$L", open.code(), decided.code());
  }

  @Override
  String describeStretch() {
    return super.describe("a stretch of flat tiles");
  }

  @Override
  CodeBlock word(Bits word, Bits bounds) {
    CodeBlock.Builder code = CodeBlock.builder();
    Bits within = bounds.declare(terms.of("bounds"), code);
    code.add(super.word(word, within));
    for (Expr plane : overlap.summed()) {
      Bits own = Bits.of(terms.of(plane, "Word")).and(terms.counted(plane)).and(within);
      code.add(statement("$count:L -= $long:T.bitCount($a:L)", own.code()));
    }
    return code.build();
  }

  @Override
  CodeBlock tilesCall(CodeBlock call, String tiles) {
    CodeBlock.Builder code = super.tilesCall(call, tiles).toBuilder();
    for (Expr plane : overlap.summed()) {
      code.add(subtractStored(plane, Snippets.name(tiles), terms.format("$blocks:T.SPAN")));
    }
    return code.build();
  }

  private CodeBlock subtractStored(Expr plane, CodeBlock children, CodeBlock shift) {
    return statement(
        "$count:L -= $a:L.storedCount($b:L, $c:L)", terms.operand(plane), children, shift);
  }

  private Bits each(Op op, Function<Expr, Bits> term) {
    return Bits.join(op, overlap.summed().stream().map(term).toList());
  }
}
