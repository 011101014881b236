package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Optimiser;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.dsl.interpret.Interpreter;
import dev.maskfuse.dsl.term.Arguments;
import dev.maskfuse.dsl.term.Names;
import dev.maskfuse.dsl.term.Notation;
import dev.maskfuse.dsl.term.Spelling;
import dev.maskfuse.dsl.term.Term;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.RowOutput;
import dev.maskfuse.runtime.kernel.Search;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mask's operands with its plan. It is immutable, and each terminal opens the operands afresh.
 */
public final class Call {
  /** Fewer planes under one operator are quicker as terms of their own; see {@code WideBench}. */
  public static final int MIN_GROUP = 17;

  private static final Plane[] NO_FACETS = {};

  private final Binding binding;
  private final Arguments arguments;

  /** Finds the plan of a mask that has so many terms. */
  public Call(Term root, int terms) {
    Spelling spelling = new Spelling(root, terms);
    binding = Binding.of(spelling.key());
    arguments = spelling.arguments();
  }

  /** Returns what it runs, which holds no operand. */
  public Binding binding() {
    return binding;
  }

  /**
   * Checks everything, and then runs a terminal. See {@code Mask} for the contracts.
   *
   * @param number the terminal's number, or zero
   * @param given its other arguments
   */
  public Object run(Terminal terminal, long number, Object[] given) {
    long length = check(terminal, given);
    if (given.length > 0) {
      prepare(terminal, number, given, length);
    }
    SievePlan sifted = binding.sifted;
    if (sifted == null) {
      return run(terminal, number, given, length, null);
    }
    try (Sieve sieve = Sieve.borrow()) {
      sifted.select(sieve, arguments, slot -> binding.open(slot, arguments, length));
      return run(terminal, number, given, length, sieve);
    }
  }

  /**
   * Checks the operands for a terminal, and returns their length, or the greatest if they give
   * none.
   */
  public long check(Terminal terminal, Object... given) {
    long known = arguments.check(terminal == Terminal.COUNT_EACH ? (Plane[]) given[0] : NO_FACETS);
    if (terminal.writesRows() || (binding.unbounded && terminal != Terminal.COUNT_EACH)) {
      Checks.requireLength(known);
    }
    return Checks.lengthOrMax(known);
  }

  /** Returns a new sieve of the whole mask, whose operands have been checked against a length. */
  public Sieve sieve(long length) {
    binding.ask();
    Sieve sieve = Sieve.create();
    binding.whole().select(sieve, arguments, slot -> binding.open(slot, arguments, length));
    return sieve;
  }

  private Object run(
      Terminal terminal, long number, Object[] given, long length, @Nullable Sieve sieve) {
    long limit =
        terminal == Terminal.OFFSETS_INTO
            ? Math.min(length, RowOutput.offsetLimit(number))
            : length;
    long[] ends = binding.ends(arguments, terminal.isPaged() ? number : 0, limit);
    Operand[] inputs = binding.inputs(arguments, length);

    boolean again = binding.ask();
    Mode mode = Mode.current();
    Tier tier = mode == Mode.NEVER ? null : binding.shape.tier(terminal, given);
    HiddenKernel kernel = tier == null ? null : tier.kernel(mode);
    if (kernel != null) {
      return kernel.run(inputs, ends, sieve, length, number, given);
    }
    Tier counted = again ? tier : null;
    if (!terminal.choosesWindows()) {
      return interpret(terminal, number, given, inputs, ends, sieve, length, counted);
    }
    Search search = (Search) given[0];
    for (search.start(ends[ends.length - 2], ends[ends.length - 1]); search.next(); ) {
      ends[ends.length - 2] = search.lo();
      ends[ends.length - 1] = search.hi();
      interpret(terminal, number, given, inputs, ends, sieve, length, counted);
    }
    return search.finish();
  }

  /** Adds the work to a tier, if it is given one. */
  private Object interpret(
      Terminal terminal,
      long number,
      Object[] given,
      Operand[] inputs,
      long[] ends,
      @Nullable Sieve sieve,
      long length,
      @Nullable Tier tier) {
    try (Batch batch = Interpreter.borrow(terminal, ends)) {
      Interpreter interpreter =
          new Interpreter(binding.shape.tables, inputs, ends, sieve, length, batch);
      Object result = interpreter.run(terminal, number, given);
      if (tier != null && tier.work < Tier.HOT_WORK && interpreter.work() > 0) {
        tier.work += interpreter.work();
      }
      return result;
    }
  }

  /** Checks a terminal's own arguments. */
  private static void prepare(Terminal terminal, long number, Object[] given, long length) {
    if (terminal.isPaged() || terminal == Terminal.LAST_ROWS_INTO) {
      Checks.row(number, terminal.isPaged() ? "from" : "before", length);
    }
    for (int i = 0; i < given.length; i++) {
      if (given[i] == null) {
        throw new NullPointerException(terminal.parameterNames().get(i));
      }
    }
    if (terminal == Terminal.KEEP_INTO) {
      Checks.words((long[]) given[0], "words", length);
    } else if (terminal == Terminal.COUNT_EACH) {
      Checks.counts((Plane[]) given[0], "facets", (long[]) given[1], "counts");
    }
  }

  /** Describes a mask's plan, and the kernels of its own binding and of one derived from it. */
  public static String explain(
      Term root, int terms, @Nullable Call own, @Nullable Binding derived) {
    Spelling spelling = new Spelling(root, terms);
    Names names = new Names(spelling.arguments());
    Plan plan = Optimiser.plan(Spelling.expression(spelling.key()));
    List<String> lines = new ArrayList<>(plan.describe(Notation.of(root, names), names::describe));
    Stream.of(own != null ? own.binding : (Binding) Cache.get(spelling.key()), derived)
        .filter(Objects::nonNull)
        .flatMap(binding -> binding.explain(names))
        .distinct()
        .forEach(lines::add);
    return String.join("\n", lines).strip();
  }
}
