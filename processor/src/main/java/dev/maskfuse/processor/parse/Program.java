package dev.maskfuse.processor.parse;

import dev.maskfuse.processor.host.SourceFile;
import dev.maskfuse.processor.resolve.Typing;

/**
 * What the parsers share while they run one program on symbols, and the way from each to the
 * others. Masks become the optimiser's graph, helpers are inlined, and all else becomes steps to
 * repeat.
 */
final class Program {
  final Typing typing;
  final SourceFile file;
  final Errors errors;
  final Steps steps;
  final Slots slots;
  final Choices choices = new Choices();
  final ArrayCaptures arrays;
  final Unboxing unboxing;

  final StatementParser statements = new StatementParser(this);
  final ExpressionParser expressions = new ExpressionParser(this);
  final Operators operators = new Operators(this);
  final Variables variables = new Variables(this);
  final DeclaredTypes declared = new DeclaredTypes(this);
  final Conditionals conditionals = new Conditionals(this);
  final Forks forks = new Forks(this);
  final FieldParser fields = new FieldParser(this);
  final CallResolver resolver = new CallResolver(this);
  final CallParser calls = new CallParser(this);
  final Inliner inliner = new Inliner(this);
  final MaskParser masks = new MaskParser(this);
  final PredicateParser predicates = new PredicateParser(this);
  final LambdaParser lambdas = new LambdaParser(this);
  final TerminalParser terminals = new TerminalParser(this);
  final AggregateParser aggregates = new AggregateParser(this);
  final QuorumParser quorums = new QuorumParser(this);
  final LombokBodies lombok = new LombokBodies(this);

  Frame frame;

  Program(
      Typing typing,
      SourceFile file,
      Errors errors,
      Steps steps,
      Frame frame,
      boolean copiesArrays) {
    this.typing = typing;
    this.file = file;
    this.errors = errors;
    this.steps = steps;
    this.frame = frame;
    slots = new Slots(steps);
    unboxing = new Unboxing(steps);
    arrays = new ArrayCaptures(steps, copiesArrays);
  }
}
