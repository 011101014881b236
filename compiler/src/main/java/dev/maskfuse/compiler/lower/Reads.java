package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Unions;
import dev.maskfuse.runtime.kernel.Batch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The arrays in which a routine has its {@link Batch} lay out planes: their words, or their marks.
 */
final class Reads {
  /** The name of a larger union lists only its first plane. */
  private static final int MAX_NAMED = 3;

  final Unions unions;

  private final Terms terms;
  private final String verb;
  private final String aspect;
  private final Map<Value.Local, Value> arrays = new LinkedHashMap<>();

  private Reads(Terms terms, List<Expr> expressions, String verb, String aspect) {
    this.terms = terms;
    this.verb = verb;
    this.aspect = aspect;
    unions = new Unions(expressions);
  }

  static Reads ofWords(Terms terms, List<Expr> expressions) {
    return new Reads(terms, expressions, "read", "Words");
  }

  static Reads ofMarks(Terms terms, List<Expr> expressions) {
    return new Reads(terms, expressions, "mark", "Marks");
  }

  /** Returns the array for a union, a plane, a range or the bounds. */
  Value.Local array(Expr leaf) {
    Value.Local array;
    Value source = terms.batch;
    if (leaf.op() == Op.WINDOW) {
      array = terms.of(long[].class, "bounds");
      source = source.call("bounds");
    } else if (leaf.op() == Op.RANGE) {
      array = terms.of(long[].class, leaf, aspect);
      source = source.call("range", terms.ends(leaf));
    } else {
      terms.name(leaf, stem(unions.planes(leaf)));
      array = terms.of(long[].class, leaf, aspect);
      for (Expr plane : unions.planes(leaf)) {
        source = source.call(verb, terms.block(plane));
      }
      source = source.call(aspect.toLowerCase(Locale.ROOT));
    }
    arrays.put(array, source);
    return array;
  }

  private String stem(List<Expr> planes) {
    Stream<String> rest =
        planes.size() > MAX_NAMED ? Stream.of("others") : planes.stream().skip(1).map(terms::stem);
    return terms.stem(planes.get(0))
        + rest.map(name -> "Or" + Identifiers.capitalised(name)).collect(Collectors.joining());
  }

  /** Adds some statements, after the declarations of the arrays that they read. */
  void declareFor(List<Statement> statements, Statements code) {
    Set<Value.Local> read = Statement.locals(statements);
    arrays.forEach(
        (array, source) -> {
          if (read.contains(array)) {
            code.declare(array, source);
          }
        });
    statements.forEach(code::add);
  }
}
