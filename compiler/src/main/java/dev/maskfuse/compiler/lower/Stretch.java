package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The part of a walk that takes consecutive flat tiles in one plain loop. */
final class Stretch {
  final Routine routine;

  private final Terms terms;
  private final TerminalCode terminal;
  private final Value.Local size;
  private boolean onlyAligned;
  private final Statements body = new Statements();
  private final List<Value.Local> parameters = new ArrayList<>();
  private final List<Value> arguments = new ArrayList<>();

  Stretch(Terms terms, TerminalCode terminal) {
    this.terms = terms;
    this.terminal = terminal;
    size = terms.of(int.class, "size");
    for (Expr plane : terms.planes) {
      pass(words(plane), terms.ofTile(plane, "flatWords"));
      pass(from(plane), terms.ofTile(plane, "offset"));
    }
    for (Expr range : terms.ranges) {
      pass(
          terms.of(range, "Word"),
          Members.call(Ranges.class, "word", terms.ends(range), terms.row));
    }
    TerminalCode.Signature signature = terminal.signature();
    terms.carried.forEach(local -> pass(local, local));
    signature.parameters().forEach(local -> pass(local, local));
    pass(terms.start, terms.row);
    pass(size, Value.of(64).apply(Operator.TIMES, Terms.bitCount(terms.of("stretch"))));
    terminal.stretch(this, body);
    dropUnread();
    String purpose = signature.purpose().formatted("a stretch of flat tiles");
    routine = new Routine("stretch", purpose, signature.carry().type(), parameters, body.list());
  }

  private void pass(Value.Local parameter, Value argument) {
    parameters.add(parameter);
    arguments.add(argument);
  }

  private void dropUnread() {
    Set<Value.Local> read = Statement.locals(body.list());
    for (int k = parameters.size() - 1; k >= 0; k--) {
      if (!read.contains(parameters.get(k))) {
        parameters.remove(k);
        arguments.remove(k);
      }
    }
  }

  private Value.Local words(Expr plane) {
    return new Value.Local(long[].class, terms.stem(plane));
  }

  private Value.Local from(Expr plane) {
    return terms.of(int.class, plane, "From");
  }

  /** Adds the loop over the words, in which {@link Terms#i} counts from 0. */
  void eachWord(Consumer<Value> take) {
    List<Statement> turn =
        body.block(() -> take.accept(word(plane -> from(plane).apply(Operator.PLUS, terms.i))));
    body.count(terms.i, Value.of(0), size, () -> terms.withRowIfRead(turn, body));
  }

  /** Adds a loop that fills an output's buffer, and the call of a method that hands that over. */
  void intoBuffer(Value out, String method) {
    Value buffer = body.declare(terms.of(long[].class, "buffer"), out.call("buffer", size));
    eachWord(word -> body.assign(buffer.at(terms.i), word));
    body.run(out.call(method, terms.start, buffer, size));
  }

  /**
   * Adds a second form of the loop, and then {@code leave}, for when all planes have one offset.
   */
  void eachWordIfAligned(Consumer<Value> take, Runnable leave) {
    if (terms.planes.size() < 2 || terms.readsLanes()) {
      return;
    }
    body.when(
        aligned(this::from),
        () -> {
          alignedLoop(take);
          leave.run();
        });
  }

  /** Adds that form alone. The walk then leaves flat tiles of unlike offsets to other routines. */
  void eachAlignedWord(Consumer<Value> take) {
    onlyAligned = true;
    alignedLoop(take);
  }

  private Value aligned(Function<Expr, Value> offset) {
    Value first = offset.apply(terms.planes.get(0));
    return allOf(
        terms.planes.stream()
            .skip(1)
            .map(plane -> offset.apply(plane).apply(Operator.EQUAL, first))
            .toList());
  }

  private static Value allOf(List<Value> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : new Value.Operation(boolean.class, Operator.AND_THEN, conditions);
  }

  private void alignedLoop(Consumer<Value> take) {
    body.comment("JDK 17 makes a much better loop when all arrays share one index.");
    Value first = body.declare(terms.of(int.class, "first"), bounded(from(terms.planes.get(0))));
    body.count(
        terms.i,
        first,
        first.apply(Operator.PLUS, bounded(size)),
        () -> take.accept(word(plane -> terms.i)));
  }

  private static Value bounded(Value words) {
    return Members.call(Blocks.class, "bounded", words);
  }

  private Value word(Function<Expr, Value> index) {
    return terms.formula(
        terms.words,
        "Word",
        leaf ->
            switch (leaf.op()) {
              case WINDOW -> Value.all();
              case RANGE -> terms.of(leaf, "Word");
              default -> words(leaf).at(index.apply(leaf));
            },
        body);
  }

  /** Declares those of a span's tiles that are flat in every leaf, and lie within the bounds. */
  void find(Value tiles, Value except, Statements code) {
    Value flat = inAllLeaves(tiles, "flat", List.of()).and(except.not());
    code.declare(
        terms.of("flat"),
        Members.call(Ranges.class, "inside", flat, terms.lo, terms.hi, terms.start, Terms.SPAN));
  }

  /** Takes the flat tiles that run on from tile {@link Terms#i}, if that is one. */
  void take(Value tiles, Statements code) {
    Value flat = terms.of("flat");
    Value isFlat = Members.call(Blocks.class, "has", flat, terms.i);
    code.when(
        onlyAligned
            ? isFlat.apply(Operator.AND_THEN, aligned(plane -> terms.ofTile(plane, "offset")))
            : isFlat,
        () -> {
          Value alike = inAllLeaves(flat, "alike", List.of(terms.i));
          Value stretch =
              code.declare(terms.of("stretch"), Members.call(Blocks.class, "run", alike, terms.i));
          terminal.tiles(routine.call(arguments), stretch, code);
          code.assign(tiles, Operator.AND, stretch.not());
          code.next();
        });
  }

  /** Narrows some tiles by a method that both blocks and ranges have. */
  private Value inAllLeaves(Value tiles, String method, List<Value> more) {
    List<Value> sets = new ArrayList<>(List.of(tiles));
    terms.planes.forEach(plane -> sets.add(terms.block(plane).call(method, more)));
    terms.ranges.forEach(
        range ->
            sets.add(Members.call(Ranges.class, method, terms.ends(range), terms.start, more)));
    return Value.join(Operator.AND, sets);
  }
}
