package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Split;
import dev.maskfuse.runtime.kernel.Batch;
import java.util.ArrayList;
import java.util.List;

/** Computes the expression on the words of a {@link Batch}: in one loop, and then in any sieve. */
final class BatchWords {
  final Reads reads;

  private final Terms terms;
  private final Expr candidates;
  private final Statements code;

  BatchWords(Terms terms, Statements code) {
    this.terms = terms;
    this.code = code;
    Expr rows = Split.candidates(terms.root);
    List<Expr> expressions = new ArrayList<>(List.of(rows));
    terms.edited.ifPresent(expressions::add);
    reads = Reads.ofWords(terms, expressions);
    candidates = reads.unions.of(rows);
  }

  /** Adds what computes all the words but for the sieve, and returns their array. */
  Value candidates() {
    if (candidates.op() == Op.PLANE || candidates.op() == Op.ALL) {
      return reads.array(candidates.op() == Op.ALL ? Expr.WINDOW : candidates);
    }
    Value result = code.declare(terms.of(long[].class, "rows"), terms.batch.call("result"));
    code.count(
        terms.i,
        Value.of(0),
        code.declare(terms.of(int.class, "size"), terms.batch.call("size")),
        () ->
            code.assign(
                result.at(terms.i), terms.formula(candidates, "Word", this::element, code)));
    return result;
  }

  /** Adds what computes all the words, and returns their array. */
  Value all() {
    Value rows = candidates();
    return terms.job.sieve().map(sieve -> sieve.call("keep", terms.batch, rows)).orElse(rows);
  }

  /** Adds what computes them likewise, and returns the number of rows in the batch. */
  Value count() {
    Value rows = candidates();
    return terms
        .job
        .sieve()
        .map(sieve -> sieve.call("count", terms.batch, rows))
        .orElseGet(() -> terms.batch.call("count", rows));
  }

  private Value element(Expr leaf) {
    return reads.array(leaf).at(terms.i);
  }
}
