package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The routines that walk a plan: over a block's children, a span's tiles and a tile's open words.
 * State passes in parameters, so that nothing is allocated.
 */
final class Walk {
  private static final String BLOCK = "block";

  /** With more passes over lanes for each word, how the planes' words are found hardly matters. */
  private static final int MAX_STRETCH_READS = 2;

  /** The innermost first, so that a reader meets the expression at once. */
  final List<Routine> routines = new ArrayList<>();

  private final Terms terms;
  private final TerminalCode terminal;
  private final TerminalCode.Signature signature;
  private final Carry carry;
  private final Value.Local whole;
  private final Routine root;

  Walk(Terms terms, TerminalCode terminal) {
    this.terms = terms;
    this.terminal = terminal;
    signature = terminal.signature();
    carry = signature.carry();
    whole = terms.of("whole");
    root = block();
    routines.add(root);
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
            own ->
                root.callIn(
                    owner,
                    terms.planes.stream().map(plane -> job.operand(plane).call("root")).toList(),
                    terms.ranges.stream().map(range -> job.range(range).ends()).toList(),
                    List.copyOf(job.carried().values()),
                    own,
                    bounds.ends(),
                    0,
                    Members.call(Blocks.class, "rootShift", job.length()))));
  }

  private Routine block() {
    Statements code = new Statements();
    Value.Local shift = terms.of(int.class, "shift");
    carry.begin(code);
    Optional<TerminalCode.Whole> taken =
        terminal.decide(new Summary(terms, false, code, () -> carry.skip(code)));
    Value toSpan = call(span(taken), blocks(), taken, terms.start);
    code.when(shift.apply(Operator.EQUAL, Terms.SPAN), () -> carry.handOver(toSpan, code));
    List<?> arguments =
        List.of(
            terms.planes.stream().map(plane -> terms.block(plane).call("child", terms.i)).toList(),
            passed(),
            List.of(terms.lo, terms.hi, taken.isPresent() ? terms.row : childStart(shift)),
            shift.apply(Operator.MINUS, Members.field(Blocks.class, "STEP")));
    code.eachBit(
        terms.open,
        () -> {
          code.declare(terms.i, lowest(terms.open));
          taken.ifPresent(
              some -> {
                code.declare(terms.row, childStart(shift));
                takeWhole(some, some.children(), shift, code, () -> {});
              });
          carry.take(new Value.Invoke(carry.type(), "", BLOCK, Members.values(arguments)), code);
        });
    return routine(
        BLOCK, "a block", blocks(), List.of(terms.lo, terms.hi, terms.start, shift), code);
  }

  private Routine span(Optional<TerminalCode.Whole> taken) {
    Statements code = new Statements();
    Value.Local tiles = terms.of("tiles");
    Optional<Stretch> stretch =
        terms.planes.isEmpty() || terms.laneReads() > MAX_STRETCH_READS
            ? Optional.empty()
            : Optional.of(new Stretch(terms, terminal));
    stretch.ifPresent(flat -> routines.add(flat.routine));
    routines.addAll(terminal.routines());
    carry.begin(code);
    stretch.ifPresent(flat -> flat.find(tiles, taken.isPresent() ? whole : Value.none(), code));
    Runnable advance = () -> code.add(Statements.clearLowest(tiles));
    code.repeat(
        tiles.isNotZero(),
        () -> {
          lowest(tiles, Terms.SPAN, code);
          taken.ifPresent(some -> takeWhole(some, whole, Terms.SPAN, code, advance));
          terms.planes.forEach(
              plane ->
                  code.declare(
                      terms.of(plane, "Tile"), terms.block(plane).call("tile", terms.row)));
          stretch.ifPresent(flat -> flat.take(tiles, code));
          advance.run();
          Optional<TerminalCode.Whole> words =
              terminal.decide(new Summary(terms, true, code, code::next));
          Value toTile = call(tile(words), terms.tiles(), words, terms.row);
          code.when(terms.open.isNotZero(), () -> carry.take(toTile, code));
        });
    return inner("span", "some tiles of a span", blocks(), tiles, taken, code);
  }

  private Routine tile(Optional<TerminalCode.Whole> taken) {
    Statements code = new Statements();
    Map<Expr, List<Value>> parts = new HashMap<>();
    // The JIT compiler reads a tile's parts once only if the loop writes nothing. Beside a lane's
    // 64 values, reading them for each word costs little.
    for (Expr plane : terminal.writes() && !terms.readsLanes() ? terms.planes : List.<Expr>of()) {
      parts.put(
          plane,
          List.of(
              code.declare(terms.of(long[].class, plane, "Words"), terms.ofTile(plane, "words")),
              code.declare(terms.of(int.class, plane, "From"), terms.ofTile(plane, "offset")),
              code.declare(terms.of(plane, "Stored"), terms.ofTile(plane, "stored")),
              code.declare(terms.of(plane, "Must"), terms.ofTile(plane, "tileMust"))));
    }
    carry.begin(code);
    code.eachBit(
        terms.open,
        () -> {
          lowest(terms.open, Terms.TILE, code);
          taken.ifPresent(some -> takeWhole(some, whole, Terms.TILE, code, () -> {}));
          word(parts, code);
        });
    return inner("tile", "some words of a tile", terms.tiles(), terms.open, taken, code);
  }

  private void word(Map<Expr, List<Value>> parts, Statements code) {
    Value bounds = rangeWord(List.of(terms.lo, terms.hi));
    // An expression with predicates starts from the bounds, so its result lies within them.
    boolean guarded = !terms.words.equals(terms.root);
    Value window = guarded ? code.declare(terms.of("bounds"), bounds) : bounds;
    Set<Expr> reused = terms.words.shared();
    Function<Expr, Value> read =
        leaf -> {
          List<Value> own = parts.get(leaf);
          Value word =
              own != null
                  ? Members.call(Block.class, "word", own, terms.i)
                  : leaf.op() == Op.RANGE ? rangeWord(terms.ends(leaf)) : terms.wordOfTile(leaf);
          return own != null || reused.contains(leaf)
              ? code.declare(terms.of(leaf, "Word"), word)
              : word;
        };
    Value word =
        terms.formula(
            terms.words, "Word", leaf -> leaf.op() == Op.WINDOW ? window : read.apply(leaf), code);
    terminal.word(word, guarded ? Value.all() : bounds, code);
  }

  private Value rangeWord(List<Value.Local> ends) {
    return Members.call(Ranges.class, "word", ends, terms.row);
  }

  /** Declares the index and the first row of the lowest of some children. */
  private void lowest(Value children, Value shift, Statements code) {
    code.declare(terms.i, lowest(children));
    code.declare(terms.row, childStart(shift));
  }

  private static Value lowest(Value children) {
    return Members.call(Long.class, "numberOfTrailingZeros", children);
  }

  private Value childStart(Value shift) {
    return Members.call(Blocks.class, "childStart", terms.start, shift, terms.i);
  }

  private void takeWhole(
      TerminalCode.Whole taken, Value children, Value shift, Statements code, Runnable advance) {
    code.when(
        Members.call(Blocks.class, "has", children, terms.i),
        () -> {
          taken.take().take(children, shift, code);
          advance.run();
          code.next();
        });
  }

  private List<Value.Local> blocks() {
    return terms.planes.stream().map(terms::block).toList();
  }

  private List<Value.Local> passed() {
    return Stream.concat(terms.constants().stream(), signature.parameters().stream()).toList();
  }

  /** Calls a routine that {@link #inner} declared, on the open children. */
  private Value call(
      Routine routine,
      List<Value.Local> operands,
      Optional<TerminalCode.Whole> taken,
      Value start) {
    List<Value> wholes = taken.map(TerminalCode.Whole::children).stream().toList();
    return routine.call(operands, passed(), terms.open, wholes, terms.lo, terms.hi, start);
  }

  private Routine inner(
      String name,
      String subject,
      List<Value.Local> operands,
      Value.Local children,
      Optional<TerminalCode.Whole> taken,
      Statements code) {
    List<Value.Local> last = new ArrayList<>(List.of(children, terms.lo, terms.hi, terms.start));
    taken.ifPresent(some -> last.add(1, whole));
    Routine routine = routine(name, subject, operands, last, code);
    routines.add(routine);
    return routine;
  }

  private Routine routine(
      String name,
      String subject,
      List<Value.Local> operands,
      List<Value.Local> last,
      Statements code) {
    carry.finish(code);
    List<Value.Local> parameters =
        Stream.of(operands, passed(), last).flatMap(List::stream).toList();
    return new Routine(
        name, signature.purpose().formatted(subject), carry.type(), parameters, code.list());
  }
}
