package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Groups;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;

/** Writes the method that users call: the program's scalar work, the checks, and the terminal. */
final class KernelWriter {
  private final Body body;
  private final Evaluation evaluation;
  private final Plan plan;
  private final Identifiers names;
  private final CodeBlock.Builder code = CodeBlock.builder();
  private final List<MethodSpec> helpers = new ArrayList<>();
  private CodeBlock length = CodeBlock.of("$T.MAX_LENGTH", Plane.class);

  private KernelWriter(Body body) {
    this.body = body;
    evaluation = body.evaluation();
    plan = evaluation.plan();
    names = new Identifiers(body.variables());
  }

  /** Returns a kernel, followed by the private methods that it calls. */
  static List<MethodSpec> write(KernelClass.Kernel kernel, Identifiers methods) {
    MethodSpec.Builder entry = KernelSignature.of(kernel.method());
    if (kernel.body().isEmpty()) {
      String reason = "The mask program did not compile";
      return List.of(entry.addStatement("throw new $T($S)", AssertionError.class, reason).build());
    }
    KernelWriter writer = new KernelWriter(kernel.body().get());
    writer.steps();
    writer.checks();
    writer.terminal(kernel.method(), methods);
    entry.addJavadoc(KernelDoc.of(kernel.method(), writer.body)).addCode(writer.code.build());
    writer.helpers.add(0, entry.build());
    return writer.helpers;
  }

  /** Opening an operand checks it for null, which is soon enough if nothing can fail in between. */
  private void steps() {
    Set<String> opened =
        evaluation.checked(Op.PLANE).stream()
            .map(plane -> evaluation.sourceOf(plane).variable())
            .collect(Collectors.toSet());
    List<Step> steps = body.steps();
    int lastLocal = steps.size() - 1;
    while (lastLocal >= 0 && !(steps.get(lastLocal) instanceof Step.Local)) {
      lastLocal--;
    }
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Step.Local local) {
        code.addStatement("$L $L = $L", local.type(), local.name(), Snippets.of(local.value()));
      } else if (steps.get(i) instanceof Step.NonNull operand
          && (i < lastLocal || !opened.contains(operand.name()))) {
        code.addStatement(
            "$T.requireNonNull($L, $S)", Objects.class, operand.name(), operand.name());
      }
    }
  }

  private void checks() {
    List<Expr> planes = evaluation.checked(Op.PLANE);
    for (Expr plane : planes) {
      Evaluation.Source source = evaluation.sourceOf(plane);
      String open = source.validity() ? "validity" : "of";
      code.addStatement(
          "$1T $2L = $1T.$4L($3L, $3S)", Operand.class, operand(plane), source.variable(), open);
    }
    if (!planes.isEmpty()) {
      length = Snippets.name(names.of("length"));
      code.addStatement("long $L = $L.length()", length, operand(planes.get(0)));
      String first = evaluation.sourceOf(planes.get(0)).variable();
      Set<String> compared = new HashSet<>(Set.of(first));
      for (Expr plane : planes) {
        String name = evaluation.sourceOf(plane).variable();
        if (compared.add(name)) {
          code.addStatement(
              "$T.sameLength($L, $S, $L.length(), $S)",
              Checks.class,
              length,
              first,
              operand(plane),
              name);
        }
      }
    }
    for (Expr leaf : evaluation.checked(Op.RANGE)) {
      Evaluation.Range range = evaluation.ranges().get(leaf.slot());
      code.addStatement(
          "$T.range($L, $S,$W$L, $S,$W$L)",
          Checks.class,
          lo(leaf),
          range.lo().text(),
          hi(leaf),
          range.hi().text(),
          length);
    }
    if (evaluation.terminal() == Terminal.KEEP_INTO) {
      code.addStatement(
          "$1T.words($2L, $2S, $3L)", Checks.class, evaluation.arguments().get(0), length);
    }
  }

  private void terminal(ExecutableElement method, Identifiers methods) {
    Terminal terminal = evaluation.terminal();
    CodeBlock lo = plan.bounds().isEmpty() ? CodeBlock.of("0") : lo(plan.bounds().get(0));
    CodeBlock hi = plan.bounds().isEmpty() ? length : hi(plan.bounds().get(0));
    if (plan.bounds().size() > 1 && (plan.shape() != Plan.Shape.EMPTY || terminal.alwaysWalks())) {
      List<Expr> others = plan.bounds().subList(1, plan.bounds().size());
      code.addStatement("long $L = $L", names.of("from"), lo);
      code.addStatement("long $L = $L", names.of("to"), hi);
      lo = Snippets.name(names.of("from"));
      hi = Snippets.name(names.of("to"));
      for (Expr bound : others) {
        code.addStatement("$1L = $2T.max($1L, $3L)", lo, Math.class, lo(bound));
        code.addStatement("$1L = $2T.min($1L, $3L)", hi, Math.class, hi(bound));
      }
      code.addStatement("$1L = $2T.max($3L, $1L)", hi, Math.class, lo);
    }

    Optional<CodeBlock> direct = withoutWalk(lo, hi);
    if (direct.isPresent()) {
      code.addStatement("return $L", direct.get());
      return;
    }
    walk(method.getSimpleName().toString(), methods, lo, hi);
  }

  private void walk(String program, Identifiers methods, CodeBlock lo, CodeBlock hi) {
    Optional<Overlap> overlap = evaluation.overlap();
    WalkWriter walk = new WalkWriter(terminalCode(overlap), program, methods);
    helpers.addAll(walk.methods());
    List<CodeBlock> operands = new ArrayList<>();
    plan.leaves(Op.PLANE).forEach(plane -> operands.add(CodeBlock.of("$L.root()", operand(plane))));
    plan.leaves(Op.RANGE).forEach(range -> operands.addAll(List.of(lo(range), hi(range))));
    operands.addAll(new Predicates(evaluation).arguments(names, code));
    Function<CodeBlock, CodeBlock> call =
        outputs -> {
          List<CodeBlock> arguments = new ArrayList<>(operands);
          arguments.addAll(outputs.isEmpty() ? List.of() : List.of(outputs));
          arguments.addAll(
              List.of(
                  lo,
                  hi,
                  CodeBlock.of("0"),
                  CodeBlock.of("$T.rootShift($L)", Blocks.class, length)));
          return Snippets.call(walk.entry(), arguments);
        };

    CodeBlock arrays = Snippets.name(String.join(", ", evaluation.arguments()));
    CodeBlock none = CodeBlock.of("");
    switch (evaluation.terminal()) {
      case COUNT -> count(call.apply(none), overlap, lo, hi);
      case ANY -> code.addStatement("return $L", call.apply(none));
      case ALL, ALL_IN -> code.addStatement("return !$L", call.apply(none));
      case KEEP ->
          code.addStatement("$1T $2L = $1T.of($3L)", PlaneOutput.class, names.of("out"), length)
              .addStatement(call.apply(Snippets.name(names.of("out"))))
              .addStatement("return $L.build()", names.of("out"));
      case KEEP_INTO -> code.addStatement(call.apply(CodeBlock.of("$L, $L", arrays, length)));
      case SUM, MIN, MAX -> code.add(FoldCode.result(evaluation, call, names.of("state")));
      case COUNT_BY, SUM_BY, SUM_AND_COUNT_BY -> {
        List<CodeBlock> named =
            evaluation.arguments().stream().map(array -> CodeBlock.of("$1L, $1S", array)).toList();
        code.addStatement("$T.clear($L)", Groups.class, CodeBlock.join(named, ", "))
            .addStatement(call.apply(arrays));
      }
    }
  }

  private void count(CodeBlock call, Optional<Overlap> overlap, CodeBlock lo, CodeBlock hi) {
    if (overlap.isEmpty()) {
      code.addStatement("return $L", call);
      return;
    }
    code.addStatement("long $L = $L", names.of("count"), call);
    for (Expr plane : overlap.get().summed()) {
      code.addStatement("$L += $L.storedCount($L, $L)", names.of("count"), operand(plane), lo, hi);
    }
    CodeBlock rest = CodeBlock.of("$L - ", rows(lo, hi));
    code.addStatement("return $L$L", overlap.get().complemented() ? rest : "", names.of("count"));
  }

  private TerminalCode terminalCode(Optional<Overlap> overlap) {
    if (overlap.isPresent()) {
      return new OverlapCount(new Terms(evaluation, overlap.get().rows()), overlap.get());
    }
    Terms terms = new Terms(evaluation, plan.rows());
    return switch (evaluation.terminal()) {
      case COUNT -> new CountCode(terms);
      case ANY, ALL, ALL_IN -> new AnyCode(terms);
      case KEEP -> new KeepCode(terms);
      case KEEP_INTO -> new KeepIntoCode(terms);
      case SUM, MIN, MAX -> new FoldCode(terms, evaluation.lanes().get(0));
      case COUNT_BY, SUM_BY, SUM_AND_COUNT_BY -> new GroupCode(terms, evaluation);
    };
  }

  private CodeBlock rows(CodeBlock lo, CodeBlock hi) {
    return plan.bounds().isEmpty() ? hi : CodeBlock.of("$T.count($L, $L)", Ranges.class, lo, hi);
  }

  /** Returns the answer for the plans that have kernels of their own. */
  private Optional<CodeBlock> withoutWalk(CodeBlock lo, CodeBlock hi) {
    if (evaluation.terminal().alwaysWalks() || plan.shape() == Plan.Shape.GENERAL) {
      return Optional.empty();
    }
    String plane = plan.leaves(Op.PLANE).stream().map(this::operand).findFirst().orElse("");
    if (evaluation.terminal() == Terminal.COUNT) {
      CodeBlock rows = rows(lo, hi);
      CodeBlock members = CodeBlock.of("$L.count($L, $L)", plane, lo, hi);
      return Optional.of(
          switch (plan.shape()) {
            case EMPTY -> CodeBlock.of("0L");
            case RANGE -> rows;
            case PLANE -> members;
            default -> CodeBlock.of("$L - $L", rows, members);
          });
    }
    boolean negated = evaluation.terminal().seeksCounterexample();
    return switch (plan.shape()) {
      case EMPTY -> Optional.of(CodeBlock.of("$L", negated));
      case RANGE ->
          Optional.of(
              CodeBlock.of("$T.count($L, $L) $L 0", Ranges.class, lo, hi, negated ? "==" : ">"));
      case PLANE ->
          Optional.of(CodeBlock.of("$L$L.any($L, $L)", negated ? "!" : "", plane, lo, hi));
      default -> Optional.empty();
    };
  }

  private String operand(Expr plane) {
    return names.of(evaluation.describe(plane) + "Rows");
  }

  private CodeBlock lo(Expr range) {
    return Snippets.of(evaluation.ranges().get(range.slot()).lo());
  }

  private CodeBlock hi(Expr range) {
    return Snippets.of(evaluation.ranges().get(range.slot()).hi());
  }
}
