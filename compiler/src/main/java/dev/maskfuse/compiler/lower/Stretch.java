package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of a count that takes consecutive flat tiles where they lie, in one plain loop. */
final class Stretch {
  /** With more planes, a vector loop over copies of their words is quicker. */
  private static final int MAX_PLANES = 4;

  final Routine routine;

  private final Terms terms;

  private Stretch(Terms terms) {
    this.terms = terms;
    Value.Local first = terms.of(int.class, "first");
    Value.Local size = terms.of(int.class, "size");
    Statements code = new Statements();
    Value count = code.declare(terms.of(int.class, "count"), Value.of(0));
    Value from = code.declare(terms.of(int.class, "from"), bounded(first));
    code.count(
        terms.i,
        from,
        from.apply(Operator.PLUS, bounded(size)),
        () ->
            code.assign(
                count,
                Operator.PLUS,
                Terms.bitCount(
                    terms.formula(terms.root, "Word", plane -> words(plane).at(terms.i), code))));
    code.leave(count);
    routine =
        new Routine(
            "stretch",
            "Counts flat tiles in place. JDK 17 makes the best loop when all arrays share one index.",
            long.class,
            Stream.concat(terms.planes.stream().map(this::words), Stream.of(first, size)).toList(),
            code.list());
  }

  /** Returns the stretches of a count, if it has a few planes and reads nothing else. */
  static Optional<Stretch> of(Terms terms) {
    int planes = terms.planes.size();
    return planes >= 2 && planes <= MAX_PLANES && terms.ranges.isEmpty() && !terms.readsLanes()
        ? Optional.of(new Stretch(terms))
        : Optional.empty();
  }

  private Value.Local words(Expr plane) {
    return new Value.Local(long[].class, terms.stem(plane));
  }

  private static Value bounded(Value words) {
    return Members.call(Blocks.class, "bounded", words);
  }

  /** Counts each stretch of some tiles that all planes have at one offset, and removes it. */
  void take(Value tiles, Value count, Statements code) {
    Value everywhere =
        Value.join(
            Operator.AND, Stream.concat(Stream.of(tiles), each(terms.planes, "flat")).toList());
    Value flat =
        code.declare(
            terms.of("flat"),
            Members.call(
                Ranges.class, "inside", everywhere, terms.lo, terms.hi, terms.start, Terms.SPAN));
    code.repeat(flat.isNotZero(), () -> takeFirst(flat, tiles, count, code));
  }

  private void takeFirst(Value flat, Value tiles, Value count, Statements code) {
    Value stretch =
        code.declare(terms.of("stretch"), Members.call(Blocks.class, "firstStretch", flat));
    code.assign(flat, Operator.AND, stretch.not());
    Value row =
        code.declare(
            terms.row,
            Members.call(
                Blocks.class, "childStart", terms.start, Terms.SPAN, Terms.lowest(stretch)));
    List<Value> offsets = each(terms.planes, "offset", row).toList();
    List<Value> conditions =
        offsets.stream()
            .skip(1)
            .map(offset -> offset.apply(Operator.EQUAL, offsets.get(0)))
            .toList();
    code.when(
        conditions.size() == 1
            ? conditions.get(0)
            : new Value.Operation(boolean.class, Operator.AND_THEN, conditions),
        () -> {
          Value size = Value.of(64).apply(Operator.TIMES, Terms.bitCount(stretch));
          code.assign(
              count,
              Operator.PLUS,
              routine.call(each(terms.planes, "words", row).toList(), offsets.get(0), size));
          each(terms.summed(), "storedCount", stretch, Terms.SPAN)
              .forEach(stored -> code.assign(count, Operator.MINUS, stored));
          code.assign(tiles, Operator.AND, stretch.not());
        });
  }

  private Stream<Value> each(List<Expr> planes, String method, Object... arguments) {
    return planes.stream().map(plane -> terms.block(plane).call(method, arguments));
  }
}
