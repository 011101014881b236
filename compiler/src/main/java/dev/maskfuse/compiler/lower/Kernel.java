package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Size;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.compiler.plan.Split;
import dev.maskfuse.runtime.kernel.RowOutput;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A job in lowered form: the routines of its walk, and a way to start them from the caller's code.
 */
public final class Kernel {
  /** HotSpot never compiles a method of 8,000 bytes or more. */
  public static final int JIT_BYTES = 7_900;

  /** No walk of more terms can fit, and this bounds the depth of its tree. */
  private static final int MAX_TERMS = 1_000;

  private final Job job;
  private final String owner;
  private final Optional<Walk> walk;

  private Kernel(Job job, String owner, Optional<Walk> walk) {
    this.owner = owner;
    this.job = job;
    this.walk = walk;
  }

  /**
   * Lowers a job, unless a routine would pass a size. A plan of one operand is always lowered, so a
   * larger one can go through a {@link LargeExpression}.
   *
   * @param owner the class of the routines as the caller names it, or nothing if it is in it too
   */
  public static Optional<Kernel> of(Job job, String owner, int maxBytes) {
    if (Shortcuts.serve(job)) {
      return Optional.of(new Kernel(job, owner, Optional.empty()));
    }
    if (job.plan().rows().postOrder().stream().mapToInt(node -> node.children().size()).sum()
        > MAX_TERMS) {
      return Optional.empty();
    }
    Predicate<Walk> fits =
        walk ->
            Split.candidates(job.plan().rows()).isLiteral()
                || walk.routines.stream().allMatch(routine -> Size.fits(routine, maxBytes));
    return overlap(job)
        .map(overlap -> walk(job, Optional.of(overlap)))
        .filter(fits)
        .or(() -> Optional.of(walk(job, Optional.empty())).filter(fits))
        .map(walk -> new Kernel(job, owner, Optional.of(walk)));
  }

  /** Returns where planes meet, if the terminal gains from knowing. */
  private static Optional<Overlap> overlap(Job job) {
    return switch (job.terminal()) {
      case KEEP, COUNT_EACH, FOR_EACH_ROW ->
          Overlap.of(job.plan()).filter(overlap -> !overlap.complemented());
      case COUNT ->
          job.plan().leaves(Op.RANGE).isEmpty() ? Overlap.of(job.plan()) : Optional.empty();
      default -> Optional.empty();
    };
  }

  private static Walk walk(Job job, Optional<Overlap> overlap) {
    Terms terms = new Terms(job, overlap, new Identifiers(List.of()));
    TerminalCode terminal =
        switch (job.terminal()) {
          case COUNT -> new CountCode(terms);
          case ANY, ALL, ALL_IN -> new AnyCode(terms);
          case AT_LEAST -> new AtLeastCode(terms);
          case KEEP, COUNT_EACH ->
              terms.edited.isPresent()
                  ? new EditCode(terms, terms.edited.get())
                  : new KeepCode(terms);
          case KEEP_INTO -> new KeepIntoCode(terms);
          case ROWS_INTO, OFFSETS_INTO -> new PageCode(terms);
          case FOR_EACH_ROW -> new EachRowCode(terms);
          case FOR_EACH_RUN -> new EachRunCode(terms);
          case SUM, MIN, MAX -> new ReductionCode(terms);
          case COUNT_BY, SUM_BY, SUM_AND_COUNT_BY -> new GroupCode(terms);
          case AGGREGATE, LARGEST_INTO, SMALLEST_INTO, LAST_ROWS_INTO -> new CollectorCode(terms);
          case CURSOR -> throw new AssertionError("A cursor has no walk");
        };
    return new Walk(terms, terminal);
  }

  /** Returns the routines, of which the simplest plans have none. */
  public List<Routine> routines() {
    return walk.map(some -> some.routines).orElse(List.of());
  }

  /** Adds what works out the rows to which a job is confined, and returns them. */
  public static Job.Range bounds(Job job, Identifiers names, Statements code) {
    List<Job.Range> ranges = job.plan().bounds().stream().map(job::range).toList();
    Value lo = ranges.isEmpty() ? Value.of(0) : ranges.get(0).lo();
    Value hi = ranges.isEmpty() ? job.length() : ranges.get(0).hi();
    if (ranges.size() > 1
        && (job.plan().form() != Plan.Form.EMPTY || job.terminal().alwaysWalks())) {
      lo = code.declare(names.local(long.class, "from"), lo);
      hi = code.declare(names.local(long.class, "to"), hi);
      for (Job.Range range : ranges.subList(1, ranges.size())) {
        code.assign(lo, Members.call(Math.class, "max", lo, range.lo()));
        code.assign(hi, Members.call(Math.class, "min", hi, range.hi()));
      }
      code.assign(hi, Members.call(Math.class, "max", lo, hi));
    }
    Value from = job.number();
    if (job.terminal().isPaged()) {
      lo =
          ranges.isEmpty() || lo.equals(from)
              ? from
              : code.declare(
                  names.local(long.class, "first"), Members.call(Math.class, "max", lo, from));
    }
    if (job.terminal() == Terminal.OFFSETS_INTO) {
      Value limit = Members.call(RowOutput.class, "offsetLimit", from);
      hi = code.declare(names.local(long.class, "end"), Members.call(Math.class, "min", hi, limit));
    }
    return new Job.Range(lo, hi);
  }

  /**
   * Adds what runs the job within its bounds, and returns its result, or its last call if it has
   * none.
   */
  public Value enter(Job.Range bounds, Identifiers names, Statements code) {
    return walk.isPresent()
        ? walk.get().enter(owner, bounds, names, code)
        : Shortcuts.answer(job, bounds);
  }
}
