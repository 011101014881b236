package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Guards;
import dev.maskfuse.runtime.kernel.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Computes the expression on the words of a {@link Batch}, in one loop. */
final class BatchWords {
  final Reads reads;

  private final Terms terms;
  private final Expr rows;
  private final Statements code;

  BatchWords(Terms terms, Statements code) {
    this.terms = terms;
    this.code = code;
    List<Expr> expressions = new ArrayList<>(List.of(terms.root));
    terms.edited.ifPresent(expressions::add);
    reads = Reads.ofWords(terms, expressions);
    rows = Guards.of(reads.unions.of(terms.root));
  }

  /** Returns whether the loop tests lanes, which costs far more than anything else in it. */
  boolean testsLanes() {
    return rows.contains(Op.GUARDED);
  }

  /** Adds what computes all the words, and returns their array. */
  Value all() {
    if (rows.op() == Op.PLANE || rows.op() == Op.ALL) {
      return reads.array(rows.op() == Op.ALL ? Expr.WINDOW : rows);
    }
    Value result = code.declare(terms.of(long[].class, "rows"), terms.batch.call("result"));
    loop(word -> code.assign(result.at(terms.i), word));
    return result;
  }

  /** Adds a loop that takes each word with rows in the bounds, which is for {@link Terms#row}. */
  void each(Consumer<Value> take) {
    loop(
        value -> {
          Value word =
              code.declare(
                  terms.of("word"), testsLanes() ? value : value.and(element(Expr.WINDOW)));
          code.when(word.isNotZero(), () -> take.accept(word));
        });
  }

  private void loop(Consumer<Value> take) {
    List<Statement> turn =
        code.block(() -> take.accept(terms.formula(rows, "Word", this::element, code)));
    code.count(
        terms.i,
        Value.of(0),
        terms.batch.call("size"),
        () -> terms.withRowIfRead(terms.batch.call("row", terms.i), turn, code));
  }

  private Value element(Expr leaf) {
    return reads.array(leaf).at(terms.i);
  }
}
