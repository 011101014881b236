package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The variables of the routines that walk a plan. A plane's block has the user's own name. */
final class Terms {
  static final Value TILE = Members.field(Blocks.class, "TILE");
  static final Value SPAN = Members.field(Blocks.class, "SPAN");

  final Job job;

  /** The rows to find, which are the plan's or their complement. */
  final Expr root;

  /** Where planes meet, if the terminal gains from knowing. */
  final Optional<Overlap> overlap;

  /** The plane of which {@code keep} writes an edited copy, if it does. */
  final Optional<Expr> edited;

  final List<Expr> planes;
  final List<Expr> ranges;
  final List<Value.Local> carried;

  /** The bounds of the walk. */
  final Value.Local lo;

  final Value.Local hi;

  /** The first row of what a routine walks. */
  final Value.Local start;

  final Value.Local shift;
  final Value.Local batch;

  /** The children that are still to be opened. */
  final Value.Local open;

  /** The index and the first row of the current child. */
  final Value.Local i;

  final Value.Local row;

  private final Identifiers names;
  private int named;
  private final Map<Expr, String> stems = new HashMap<>();
  private final Map<List<?>, String> variables = new HashMap<>();

  /** Takes its names from a scope in which those of the carried variables are free or theirs. */
  Terms(Job job, Optional<Overlap> overlap, Identifiers names) {
    this.job = job;
    this.overlap = overlap;
    this.names = names;
    root = overlap.map(Overlap::rows).orElse(job.plan().rows());
    edited =
        overlap
            .filter(some -> job.terminal() == Terminal.KEEP && some.isEdit(job.plan()))
            .map(some -> some.summed().get(0));
    planes = job.plan().leaves(Op.PLANE);
    ranges = job.plan().leaves(Op.RANGE);
    carried = job.carried();
    planes.forEach(plane -> stems.put(plane, job.inputs().apply(plane.slot()).name()));
    stems.values().forEach(names::reserve);
    carried.forEach(local -> names.reserve(local.name()));
    for (int k = 0; k < ranges.size(); k++) {
      stems.put(ranges.get(k), ranges.size() == 1 ? "range" : "range" + (k + 1));
    }
    lo = of("lo");
    hi = of("hi");
    start = of("start");
    shift = of(int.class, "shift");
    batch = of(Batch.class, "batch");
    // Users often call a plane "open", and a numbered name would be harder to read.
    open = of(stems.containsValue("open") ? "undecided" : "open");
    i = of(int.class, "i");
    row = of("row");
  }

  /** Returns the {@code long} for a role. */
  Value.Local of(String role) {
    return of(long.class, role);
  }

  Value.Local of(Class<?> type, String role) {
    return names.local(type, role);
  }

  /** Returns the {@code long} that holds one aspect of a term, such as its {@code May}. */
  Value.Local of(Expr node, String aspect) {
    return of(long.class, node, aspect);
  }

  Value.Local of(Class<?> type, Expr node, String aspect) {
    return new Value.Local(
        type,
        variables.computeIfAbsent(List.of(node, aspect), key -> names.fresh(stem(node) + aspect)));
  }

  String stem(Expr node) {
    return stems.computeIfAbsent(node, key -> "term" + ++named);
  }

  /** Gives a term the stem of its variables' names, unless it has one. */
  void name(Expr node, String stem) {
    stems.putIfAbsent(node, stem);
  }

  Value.Local block(Expr plane) {
    return new Value.Local(Region.class, stem(plane));
  }

  /** Returns the planes whose rows are the result's wherever planes do not meet. */
  List<Expr> summed() {
    return overlap.map(Overlap::summed).orElse(List.of());
  }

  /** Returns whether words, and not only blocks, are passed over where planes do not meet. */
  boolean picksMeeting() {
    return edited.isPresent() || job.terminal() == Terminal.COUNT;
  }

  /** Returns all ones if a plane stores its counts, and otherwise zero. */
  Value counted(Expr plane) {
    return block(plane).call("counted");
  }

  List<Value.Local> ends(Expr range) {
    return List.of(of(range, "Lo"), of(range, "Hi"));
  }

  /** Returns what passes down unchanged: the ends of the ranges, and the carried variables. */
  List<Value.Local> constants() {
    return Stream.concat(ranges.stream().flatMap(range -> ends(range).stream()), carried.stream())
        .toList();
  }

  boolean readsLanes() {
    return !carried.isEmpty();
  }

  /** Declares the locals that an expression on words needs, named by an aspect, and returns it. */
  Value formula(Expr rows, String aspect, Function<Expr, Value> leaf, Statements code) {
    Set<Expr> shared = rows.shared();
    return rows.fold(
        (node, operands) -> {
          boolean isInput = node.isLeaf() && node.op() != Op.NONE && node.op() != Op.ALL;
          Value word = isInput ? leaf.apply(node) : word(node, operands);
          return shared.contains(node) && !node.isLiteral()
              ? code.declare(of(node, aspect), word)
              : word;
        });
  }

  /** Returns the word of a constant or an operator. */
  Value word(Expr node, List<Value> operands) {
    return switch (node.op()) {
      case NONE -> Value.none();
      case ALL -> Value.all();
      case NOT -> operands.get(0).not();
      case AND -> Value.join(Operator.AND, operands);
      case OR -> Value.join(Operator.OR, operands);
      case XOR -> Value.join(Operator.XOR, operands);
      default -> throw new AssertionError("No word follows from " + node.op());
    };
  }

  /** Returns the index of the lowest of some children. */
  static Value lowest(Value children) {
    return Members.call(Long.class, "numberOfTrailingZeros", children);
  }

  static Value bitCount(Value word) {
    return Members.call(Long.class, "bitCount", word);
  }
}
