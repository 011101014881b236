package dev.maskfuse.processor.model;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Guards;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.dsl.plan.Plan;
import java.util.Optional;
import java.util.Set;

/**
 * Estimates the bytecode of a kernel's methods from above, and so decides its form.
 *
 * @param maxBytes the most that one method may have
 */
public record KernelSize(int maxBytes) {
  /**
   * HotSpot never compiles a method of 8,000 bytes or more. This limit also keeps parameters within
   * the JVM's 255 slots.
   */
  public static final KernelSize JIT = new KernelSize(7_900);

  /** The characters of a scalar's initialiser, which cannot be cut, that surely fit a method. */
  private static final int MAX_INITIALISER = 2_000;

  /** Keeps a class within the 65,535 entries of its constant pool. */
  private static final int MAX_CONSTANTS = 60_000;

  /** Keeps the method that calls each part of an expression within the limit. */
  private static final int MAX_TERMS = 10_000;

  /** More leaves than this are seldom all apart. */
  private static final int MAX_SKETCHES = 16;

  /** Returns whether a kernel can be a few static methods, and so allocate nothing. */
  public boolean fits(Body body) {
    long entry = 400 + Step.flatten(body.steps()).mapToLong(KernelSize::entryBytes).sum();
    return entry <= maxBytes && body.evaluations().stream().allMatch(this::fitsOneWalk);
  }

  private static long entryBytes(Step step) {
    if (!(step instanceof Step.Evaluate call)) {
      return 12 + 3L * text(step).length() + 13L * listed(step);
    }
    Evaluation evaluation = call.evaluation();
    long bytes =
        100 + 50L * evaluation.checked(Op.PLANE).size() + 45L * evaluation.checked(Op.RANGE).size();
    bytes +=
        (60L + 7L * evaluation.arguments().size()) * evaluation.checked(Op.PREDICATE).size()
            + 30L * evaluation.conditions().leaves().size();
    if (evaluation.terminal() == Terminal.COUNT || evaluation.terminal() == Terminal.ANY) {
      bytes += 30L * Math.min(MAX_SKETCHES, evaluation.checked(Op.PLANE).size());
    }
    // A fold over longs repeats its call of the walk.
    return bytes
        + (evaluation.lanes().isEmpty() ? 0 : 15L * evaluation.source().postOrder().size());
  }

  /** Returns the user's code that a step repeats, without the contents of strings. */
  private static String text(Step step) {
    Code code = Code.of("");
    if (step instanceof Step.Local local) {
      code = local.value();
    } else if (step instanceof Step.If choice) {
      code = choice.condition();
    } else if (step instanceof Step.Call call) {
      code = call.call();
    } else if (step instanceof Step.Throw failure) {
      code = failure.exception();
    } else if (step instanceof Step.Return exit) {
      code = exit.value().orElse(code);
    }
    return code.text().replaceAll("\"[^\"]*\"", "s");
  }

  /** Returns whether an entry has room to evaluate an expression, unshared, on sketches. */
  public static boolean fitsSketches(Expr rows) {
    int leaves =
        rows.fold(
            (node, operands) ->
                Math.min(
                    MAX_SKETCHES + 1,
                    Math.max(1, operands.stream().mapToInt(Integer::intValue).sum())));
    return leaves <= MAX_SKETCHES;
  }

  /** Returns whether the methods of a walk can hold the whole expression. */
  public boolean fitsOneWalk(Evaluation evaluation) {
    Plan plan = evaluation.plan();
    return plan.shape() != Plan.Shape.GENERAL
        || bytes(plan.rows()) + guards(plan.rows()) <= maxBytes;
  }

  /** Returns why a program that does not {@linkplain #fits(Body) fit} cannot be cut up, if so. */
  public static Optional<String> obstacle(Body body) {
    long constants = 0;
    for (Step step : Step.flatten(body.steps()).toList()) {
      constants += 6 + 2L * listed(step);
      if (text(step).length() > MAX_INITIALISER) {
        return Optional.of("Compute its longest expression in several steps");
      }
    }
    long terms = 0;
    for (Evaluation evaluation : body.evaluations()) {
      constants +=
          30 + 8L * (evaluation.checked(Op.PLANE).size() + evaluation.checked(Op.RANGE).size());
      constants += 10L * evaluation.checked(Op.PREDICATE).size();
      terms +=
          evaluation.plan().rows().postOrder().stream().mapToLong(n -> n.children().size()).sum();
    }
    return constants > MAX_CONSTANTS || terms > MAX_TERMS
        ? Optional.of("Split it")
        : Optional.empty();
  }

  /**
   * Returns the bytes at which a large entry's statements are cut. A method may have twice that.
   */
  public int partBytes() {
    return maxBytes * 3 / 8;
  }

  /** Returns how many operators and operands one part of a large expression may have. */
  public int partWeight() {
    return maxBytes / 80;
  }

  private static int listed(Step step) {
    return step instanceof Step.Values array ? array.values().size() : 0;
  }

  /** Returns whether a kernel that counts from stored counts is small enough. */
  public boolean fits(Overlap overlap) {
    long meeting =
        overlap.where().postOrder().stream().mapToLong(n -> 8 + 12L * n.children().size()).sum();
    return bytes(overlap.rows()) + meeting + 120L * overlap.summed().size() <= maxBytes;
  }

  private static long guards(Expr rows) {
    return 60
        * Guards.of(rows).postOrder().stream().filter(node -> node.op() == Op.GUARDED).count();
  }

  private static long bytes(Expr rows) {
    long bytes = 400;
    Set<Expr> shared = rows.shared();
    for (Expr node : rows.postOrder()) {
      int operands = node.children().size();
      bytes += shared.contains(node) ? 16 : 0;
      bytes +=
          switch (node.op()) {
            case PLANE -> 86;
            case RANGE -> 130;
            case PREDICATE -> 145;
            case NOT -> 8;
            case XOR -> 50 + 40L * operands;
            default -> 10L * operands;
          };
    }
    return bytes;
  }
}
