package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Split;
import dev.maskfuse.runtime.kernel.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An expression that is too large for one walk, as the methods of an {@link Expression}. The walk
 * then has that as its one operand. Any sieve stays with the walk.
 */
public final class LargeExpression {
  /** The bytes that one operator or operand of a part takes at most. */
  private static final int TERM_BYTES = 80;

  private final Terms terms;
  private final Parts parts;

  /** Cuts up a job's expression. Its variables take their names from the scope around it. */
  public LargeExpression(Job job, Identifiers names, int maxBytes) {
    terms = new Terms(job, Optional.empty(), names);
    List<Expr> inputs = Stream.concat(terms.planes.stream(), terms.ranges.stream()).toList();
    parts = new Parts(Split.candidates(terms.root), inputs, maxBytes / TERM_BYTES);
  }

  /** Returns how many registers hold the terms that pass between parts. */
  public int registers() {
    return parts.terms();
  }

  /** Returns {@link Expression#summarise}, followed by any parts that it calls. */
  public List<Routine> summarise() {
    OfSummaries aspect =
        new OfSummaries(terms.of(long[].class, "may"), terms.of(long[].class, "must"));
    return routines("summarise", List.of(aspect.may, aspect.must), parts.write(aspect));
  }

  /** Returns {@link Expression#compute}, followed by any parts that it calls. */
  public List<Routine> compute() {
    OfWords aspect = new OfWords();
    List<List<Statement>> bodies = parts.write(aspect).stream().map(this::forEachOpenWord).toList();
    return routines("compute", List.of(aspect.registers, terms.open, terms.start), bodies);
  }

  private static List<Routine> routines(
      String name, List<Value.Local> parameters, List<List<Statement>> parts) {
    if (parts.size() == 1) {
      return List.of(new Routine(name, "", void.class, parameters, parts.get(0)));
    }
    List<Routine> routines = new ArrayList<>();
    Statements calls = new Statements();
    for (List<Statement> part : parts) {
      Routine routine = new Routine(name + (routines.size() + 1), "", void.class, parameters, part);
      routines.add(routine);
      calls.run(routine.call(parameters));
    }
    routines.add(0, new Routine(name, "", void.class, parameters, calls.list()));
    return routines;
  }

  private List<Statement> forEachOpenWord(List<Statement> body) {
    Statements code = new Statements();
    code.eachBit(
        terms.open,
        () -> {
          code.declare(terms.i, Terms.lowest(terms.open));
          body.forEach(code::add);
        });
    return code.list();
  }

  private final class OfSummaries implements Parts.Aspect<Pair> {
    final Value.Local may;
    final Value.Local must;

    OfSummaries(Value.Local may, Value.Local must) {
      this.may = may;
      this.must = must;
    }

    @Override
    public Pair load(Expr node, int register, Statements code) {
      return declare(node, new Pair(may.at(Value.of(register)), must.at(Value.of(register))), code);
    }

    @Override
    public Pair apply(Expr node, List<Pair> operands, Statements code) {
      return Pair.of(node, operands, terms, code);
    }

    @Override
    public Pair declare(Expr node, Pair value, Statements code) {
      return value.declare(node, terms, code);
    }

    @Override
    public void store(Pair value, int register, Statements code) {
      code.assign(may.at(Value.of(register)), value.may());
      code.assign(must.at(Value.of(register)), value.must());
    }
  }

  private final class OfWords implements Parts.Aspect<Value> {
    final Value.Local registers = terms.of(long[][].class, "words");

    @Override
    public Value load(Expr node, int register, Statements code) {
      return code.declare(terms.of(node, "Word"), word(register));
    }

    @Override
    public Value apply(Expr node, List<Value> operands, Statements code) {
      return terms.word(node, operands);
    }

    @Override
    public Value declare(Expr node, Value value, Statements code) {
      return code.declare(terms.of(node, "Word"), value);
    }

    @Override
    public void store(Value value, int register, Statements code) {
      code.assign(word(register), value);
    }

    private Value word(int register) {
      return registers.at(Value.of(register)).at(terms.i);
    }
  }
}
