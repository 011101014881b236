package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The routines that walk a plan: over a block's children, a span's tiles and a batch's words. State
 * passes in parameters and in a borrowed {@link Batch}, so that nothing is allocated.
 */
final class Walk {
  private static final String BLOCK = "block";

  /** The innermost first, so that a reader meets the expression at once. */
  final List<Routine> routines = new ArrayList<>();

  private final Terms terms;
  private final TerminalCode terminal;
  private final TerminalCode.Signature signature;
  private final Carry carry;
  private final Routine root;

  Walk(Terms terms, TerminalCode terminal) {
    this.terms = terms;
    this.terminal = terminal;
    signature = terminal.signature();
    carry = signature.carry();
    root = walk(block(span(words(), pick())));
  }

  /** Starts the walk from the caller's code, and returns the terminal's result or its last call. */
  Value enter(String owner, Job.Range bounds, Identifiers names, Statements code) {
    Job job = terms.job;
    return terminal.enter(
        new Entry(
            job,
            bounds,
            names,
            code,
            (rows, own) ->
                root.callIn(
                    owner,
                    terms.planes.stream().map(plane -> job.operand(plane).call("top")).toList(),
                    terms.ranges.stream().map(range -> job.range(range).ends()).toList(),
                    job.carried(),
                    own,
                    rows.ends(),
                    Members.call(Blocks.class, "rootShift", job.length()))));
  }

  private Routine words() {
    Statements code = new Statements();
    BatchWords words = new BatchWords(terms, code);
    words.reads.declareFor(code.block(() -> terminal.take(words, code)), code);
    return withWhatItReads("words", purpose("a batch of words"), carry.type(), code);
  }

  private Optional<Routine> pick() {
    Statements code = new Statements();
    List<Expr> expressions = new ArrayList<>(List.of(terms.root));
    terms
        .overlap
        .filter(any -> terms.picksMeeting())
        .ifPresent(overlap -> expressions.add(overlap.where()));
    Reads marks = Reads.ofMarks(terms, expressions);
    List<Value> picks = new ArrayList<>();
    List<Statement> turn =
        code.block(
            () -> {
              picks.addAll(terminal.picks(Summary.ofTile(terms, marks, code)));
              if (!picks.isEmpty()) {
                code.run(terms.batch.call("pick", terms.i, picks));
              }
            });
    if (picks.stream().allMatch(Value.Constant.class::isInstance)) {
      return Optional.empty();
    }
    Value.Local tiles = terms.of("tiles");
    marks.declareFor(
        code.block(
            () ->
                code.eachBit(
                    tiles,
                    terms.batch.call("tilesToPick"),
                    () -> {
                      code.declare(terms.i, Terms.lowest(tiles));
                      if (Statement.locals(turn).contains(terms.row)) {
                        code.declare(terms.row, childStart(Terms.SPAN));
                      }
                      turn.forEach(code::add);
                    })),
        code);
    return Optional.of(
        withWhatItReads(
            "pick",
            "Picks the words of some tiles that their summaries leave open.",
            void.class,
            code));
  }

  private Routine span(Routine words, Optional<Routine> pick) {
    Statements code = new Statements();
    Value.Local tiles = terms.of("tiles");
    carry.begin(code);
    terminal
        .stretch()
        .ifPresent(
            stretch -> {
              routines.add(stretch.routine);
              stretch.take(tiles, terms.of("count"), code);
            });
    code.run(terms.batch.call("start", tiles, terms.start));
    code.repeat(
        terms.batch.call("nextWindow"),
        () -> {
          pick.ifPresent(routine -> code.run(routine.call(routine.parameters())));
          code.repeat(
              terms.batch.call("next"), () -> carry.take(words.call(words.parameters()), code));
        });
    carry.finish(code);
    return withWhatItReads("span", purpose("some tiles of a span"), carry.type(), code);
  }

  private Routine block(Routine span) {
    Statements code = new Statements();
    terms
        .job
        .sieve()
        .ifPresent(sieve -> code.run(sieve.call("enter", terms.batch, terms.start, terms.shift)));
    carry.begin(code);
    List<TerminalCode.Whole> wholes =
        terminal.decide(Summary.ofBlock(terms, code, () -> carry.skip(code)));
    Value isSpan = terms.shift.apply(Operator.EQUAL, Terms.SPAN);
    if (wholes.isEmpty()) {
      code.when(isSpan, () -> carry.handOver(toSpan(span, terms.open), code));
      code.eachBit(
          terms.open,
          () -> {
            code.declare(terms.i, Terms.lowest(terms.open));
            carry.take(toChild(childStart(terms.shift)), code);
          });
    } else {
      code.repeat(
          terms.open.isNotZero(),
          () -> {
            code.declare(terms.i, Terms.lowest(terms.open));
            code.declare(terms.row, childStart(terms.shift));
            wholes.forEach(
                whole ->
                    take(
                        Members.call(Blocks.class, "has", whole.children(), terms.i),
                        whole.taken(),
                        whole.take(),
                        code));
            Value others =
                Value.join(Operator.OR, wholes.stream().map(TerminalCode.Whole::children).toList())
                    .not();
            take(
                isSpan,
                Members.call(Blocks.class, "leading", terms.open, others),
                (tiles, inner) -> carry.take(toSpan(span, tiles), inner),
                code);
            carry.take(toChild(terms.row), code);
            code.add(Statements.clearLowest(terms.open));
          });
    }
    carry.finish(code);
    return add(
        BLOCK,
        purpose("a block"),
        carry.type(),
        parameters(terms.batch, terms.lo, terms.hi, terms.start, terms.shift),
        code);
  }

  /** Takes some of the open children together, on a condition. */
  private void take(
      Value condition, Value children, BiConsumer<Value, Statements> take, Statements code) {
    code.when(
        condition,
        () -> {
          Value taken = code.declare(terms.of("taken"), children);
          take.accept(taken, code);
          code.assign(terms.open, Operator.AND, taken.not());
          code.next();
        });
  }

  private Value toSpan(Routine span, Value tiles) {
    return span.call(
        span.parameters().stream()
            .map(local -> local.equals(terms.of("tiles")) ? tiles : local)
            .toList());
  }

  private Value toChild(Value start) {
    List<?> arguments =
        List.of(
            terms.planes.stream().map(plane -> terms.block(plane).call("child", terms.i)).toList(),
            passed(),
            terms.batch,
            terms.lo,
            terms.hi,
            start,
            terms.shift.apply(Operator.MINUS, Members.field(Blocks.class, "STEP")));
    return new Value.Invoke(carry.type(), "", BLOCK, Members.values(arguments));
  }

  private Routine walk(Routine block) {
    Statements code = new Statements();
    Value borrowed =
        Members.call(
            Batch.class,
            terms.job.terminal().searches() ? "borrowForSearch" : "borrow",
            terms.lo,
            terms.hi);
    Value call = block.call(parameters(terms.batch, terms.lo, terms.hi), 0, terms.shift);
    Value result = terminal.result().orElse(call);
    code.using(
        terms.batch,
        borrowed,
        () -> {
          if (call.type() == void.class) {
            code.run(call);
          }
          if (result.type() != void.class) {
            code.leave(result);
          } else {
            terminal.result().ifPresent(code::run);
          }
        });
    return add(
        "walk",
        purpose("the root block"),
        result.type(),
        parameters(terms.lo, terms.hi, terms.shift),
        code);
  }

  private Value childStart(Value shift) {
    return Members.call(Blocks.class, "childStart", terms.start, shift, terms.i);
  }

  private List<Value.Local> passed() {
    return Stream.concat(terms.constants().stream(), signature.parameters().stream()).toList();
  }

  private List<Value.Local> parameters(Value.Local... last) {
    return Stream.of(terms.planes.stream().map(terms::block), passed().stream(), Stream.of(last))
        .flatMap(Function.identity())
        .toList();
  }

  private String purpose(String subject) {
    return signature.purpose().formatted(subject);
  }

  /**
   * Adds a routine whose parameters are those of a span's variables that it reads and does not
   * declare.
   */
  private Routine withWhatItReads(String name, String purpose, Class<?> result, Statements code) {
    Set<Value.Local> read = Statement.locals(code.list());
    Statement.flatten(code.list())
        .forEach(
            statement -> {
              if (statement instanceof Statement.Declare own) {
                read.remove(own.local());
              }
            });
    List<Value.Local> all =
        parameters(terms.batch, terms.of("tiles"), terms.lo, terms.hi, terms.start);
    return add(name, purpose, result, all.stream().filter(read::contains).toList(), code);
  }

  private Routine add(
      String name, String purpose, Class<?> result, List<Value.Local> parameters, Statements code) {
    Routine routine = new Routine(name, purpose, result, parameters, code.list());
    routines.add(routine);
    return routine;
  }
}
