package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.EditOutput;
import dev.maskfuse.runtime.kernel.FacetOutput;
import dev.maskfuse.runtime.kernel.Groups;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.RowOutput;
import dev.maskfuse.runtime.kernel.RunOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes one terminal call: the checks, the bounds, and the walk or what takes its place. */
final class TerminalWriter {
  /** The private static methods that the statements call. */
  final List<MethodSpec> helpers = new ArrayList<>();

  /** The classes that the statements need inside their {@link CallClass}. */
  final List<TypeSpec> innerClasses = new ArrayList<>();

  private final Operands operands;
  private final Identifiers names;
  private final Statements code;
  private final String program;
  private final Identifiers members;
  private final KernelSize size;
  private final Terminal terminal;
  private Evaluation evaluation;
  private CodeBlock lo = CodeBlock.of("0");
  private CodeBlock hi;

  TerminalWriter(Operands operands, String program, Identifiers members, KernelSize size) {
    this.operands = operands;
    this.program = program;
    this.members = members;
    this.size = size;
    names = operands.names;
    code = operands.code;
    evaluation = operands.evaluation;
    terminal = evaluation.terminal();
    hi = operands.length();
  }

  /** Writes the statements, and returns the expression of the result unless it is void. */
  Optional<CodeBlock> write() {
    operands.check();
    intersectBounds();
    if (!size.fitsOneWalk(evaluation)) {
      deriveOperand();
    }
    return withoutWalk().or(this::walk);
  }

  private void intersectBounds() {
    List<Expr> bounds = evaluation.plan().bounds();
    lo = bounds.isEmpty() ? lo : operands.lo(bounds.get(0));
    hi = bounds.isEmpty() ? operands.length() : operands.hi(bounds.get(0));
    if (bounds.size() > 1
        && (evaluation.plan().shape() != Plan.Shape.EMPTY || terminal.alwaysWalks())) {
      lo = code.declare(long.class, names.of("from"), "$L", lo);
      hi = code.declare(long.class, names.of("to"), "$L", hi);
      for (Expr bound : bounds.subList(1, bounds.size())) {
        code.add("$1L = $2T.max($1L, $3L)", lo, Math.class, operands.lo(bound));
        code.add("$1L = $2T.min($1L, $3L)", hi, Math.class, operands.hi(bound));
      }
      code.add("$1L = $2T.max($3L, $1L)", hi, Math.class, lo);
    }
    if (terminal.isPaged()) {
      lo =
          bounds.isEmpty() || lo.equals(number())
              ? number()
              : code.declare(
                  long.class, names.of("first"), "$T.max($L, $L)", Math.class, lo, number());
    }
    if (terminal == Terminal.OFFSETS_INTO) {
      CodeBlock limit = CodeBlock.of("$T.offsetLimit($L)", RowOutput.class, number());
      hi = code.declare(long.class, names.of("end"), "$T.min($L, $L)", Math.class, hi, limit);
    }
  }

  /** Opens the whole expression as one operand, and goes on as if the program were that alone. */
  private void deriveOperand() {
    Plan plan = evaluation.plan();
    new Predicates(evaluation).declareAll(names, code);
    String type = members.fresh(Identifiers.capitalised(program) + "Expression");
    innerClasses.add(new ExpressionClass(evaluation, names, size).type(type));
    List<CodeBlock> opened = plan.leaves(Op.PLANE).stream().map(this::operand).toList();
    List<CodeBlock> arguments =
        List.of(
            code.declareArray(TypeName.get(Operand.class), names.of("operands"), opened),
            code.declareArray(TypeName.LONG, names.of("ends"), operands.ends(plan)),
            lo,
            hi,
            operands.length());
    evaluation = evaluation.asOneOperand(names.fresh("selected"));
    CodeBlock open = Snippets.call("new " + type + "().open", arguments);
    code.declare(Operand.class, operand(evaluation.plan().rows()).toString(), "$L", open);
  }

  private Optional<CodeBlock> walk() {
    Optional<Overlap> overlap = evaluation.overlap();
    WalkWriter walk = new WalkWriter(terminalCode(overlap), program, members);
    helpers.addAll(walk.methods());
    List<CodeBlock> inputs = new ArrayList<>();
    evaluation
        .plan()
        .leaves(Op.PLANE)
        .forEach(p -> inputs.add(CodeBlock.of("$L.root()", operand(p))));
    inputs.addAll(operands.ends(evaluation.plan()));
    inputs.addAll(new Predicates(evaluation).arguments(names, code));
    CodeBlock rootShift = CodeBlock.of("$T.rootShift($L)", Blocks.class, operands.length());
    Function<CodeBlock, CodeBlock> call =
        outputs -> {
          List<CodeBlock> arguments = new ArrayList<>(inputs);
          arguments.addAll(outputs.isEmpty() ? List.of() : List.of(outputs));
          arguments.addAll(List.of(lo, hi, CodeBlock.of("0"), rootShift));
          return Snippets.call(walk.entry(), arguments);
        };
    CodeBlock last = finish(call, overlap);
    if (terminal.isVoid()) {
      code.add("$L", last);
    }
    return terminal.isVoid() ? Optional.empty() : Optional.of(last);
  }

  /** Returns the last expression, given a way to walk with some leading arguments. */
  private CodeBlock finish(Function<CodeBlock, CodeBlock> call, Optional<Overlap> overlap) {
    CodeBlock given = Snippets.name(String.join(", ", evaluation.arguments()));
    CodeBlock none = CodeBlock.of("");
    CodeBlock length = operands.length();
    return switch (terminal) {
      case COUNT -> count(call.apply(none), overlap);
      case ANY ->
          meeting(evaluation.plan().rows(), List.of())
              .map(meeting -> CodeBlock.of("$L != 0$W&& $L", meeting, call.apply(none)))
              .orElseGet(() -> call.apply(none));
      case ALL, ALL_IN -> CodeBlock.of("!$L", call.apply(none));
      case AT_LEAST -> CodeBlock.of("$L <= 0$W|| $L == 0", number(), call.apply(number()));
      case KEEP ->
          CodeBlock.of(
              "$L.build()",
              edits(overlap)
                  ? walkInto(
                      EditOutput.class,
                      CodeBlock.of(
                          "$L, $L", operand(overlap.orElseThrow().summed().get(0)), length),
                      call)
                  : walkInto(PlaneOutput.class, length, call));
      case COUNT_EACH ->
          CodeBlock.of(
              "$L.finish()",
              walkInto(FacetOutput.class, CodeBlock.of("$L, $L", given, length), call));
      case KEEP_INTO -> call.apply(CodeBlock.of("$L, $L", given, length));
      case ROWS_INTO -> call.apply(CodeBlock.of("$L, 0", given));
      case OFFSETS_INTO -> call.apply(CodeBlock.of("$L, 0, $L", given, number()));
      case FOR_EACH_ROW -> call.apply(given);
      case FOR_EACH_RUN -> {
        CodeBlock walk = call.apply(CodeBlock.of("$L, $T.NONE", given, RunOutput.class));
        CodeBlock pending = code.declare(long.class, names.of("pending"), "$L", walk);
        yield CodeBlock.of("$T.finish($L, $L)", RunOutput.class, pending, given);
      }
      case SUM, MIN, MAX -> FoldCode.result(evaluation, call, names, code);
      case COUNT_BY, SUM_BY, SUM_AND_COUNT_BY -> {
        List<CodeBlock> named =
            evaluation.arguments().stream().map(array -> CodeBlock.of("$1L, $1S", array)).toList();
        code.add("$T.clear($L)", Groups.class, CodeBlock.join(named, ", "));
        yield call.apply(given);
      }
    };
  }

  /** Declares an output, walks into it, and returns it. */
  private CodeBlock walkInto(
      Class<?> output, CodeBlock arguments, Function<CodeBlock, CodeBlock> call) {
    CodeBlock out = code.declare(output, names.of("out"), "$T.of($L)", output, arguments);
    code.add("$L", call.apply(out));
    return out;
  }

  private CodeBlock count(CodeBlock walk, Optional<Overlap> overlap) {
    CodeBlock call =
        meeting(
                overlap.map(Overlap::where).orElse(evaluation.plan().rows()),
                overlap.map(Overlap::summed).orElse(List.of()))
            .map(meeting -> CodeBlock.of("$L == 0 ? 0 :$W$L", meeting, walk))
            .orElse(walk);
    if (overlap.isEmpty()) {
      return call;
    }
    CodeBlock total = code.declare(long.class, names.of("total"), "$L", call);
    for (Expr plane : overlap.get().summed()) {
      code.add("$L += $L.storedCount($L, $L)", total, operand(plane), lo, hi);
    }
    return overlap.get().complemented() ? CodeBlock.of("$L - $L", rows(), total) : total;
  }

  /** Declares the classes of rows in which the operands' sketches meet, if that is worth it. */
  private Optional<CodeBlock> meeting(Expr rows, List<Expr> summed) {
    return Sketches.meeting(rows, summed, this::operand)
        .map(classes -> code.declare(long.class, names.fresh("meeting"), "$L", classes));
  }

  private TerminalCode terminalCode(Optional<Overlap> overlap) {
    if (terminal == Terminal.COUNT && overlap.isPresent()) {
      return new OverlapCount(
          new Terms(evaluation, overlap.get().rows()), overlap.get(), program, members);
    }
    Terms terms = new Terms(evaluation, evaluation.plan().rows());
    return switch (terminal) {
      case COUNT -> new CountCode(terms, program, members);
      case ANY, ALL, ALL_IN -> new AnyCode(terms);
      case AT_LEAST -> new AtLeastCode(terms);
      case KEEP, COUNT_EACH ->
          edits(overlap)
              ? new EditCode(terms, overlap.orElseThrow())
              : new KeepCode(terms, overlap);
      case KEEP_INTO -> new KeepIntoCode(terms);
      case ROWS_INTO, OFFSETS_INTO -> new PageCode(terms, terminal == Terminal.OFFSETS_INTO);
      case FOR_EACH_ROW -> new EachRowCode(terms);
      case FOR_EACH_RUN -> new EachRunCode(terms);
      case SUM, MIN, MAX -> new FoldCode(terms, evaluation.lanes().get(0));
      case COUNT_BY, SUM_BY, SUM_AND_COUNT_BY -> new GroupCode(terms, evaluation);
    };
  }

  private boolean edits(Optional<Overlap> overlap) {
    return terminal == Terminal.KEEP
        && overlap.filter(found -> found.isEdit(evaluation.plan())).isPresent();
  }

  /** Returns the answer for the plans that have kernels of their own. */
  private Optional<CodeBlock> withoutWalk() {
    Plan plan = evaluation.plan();
    if (terminal.alwaysWalks() || plan.shape() == Plan.Shape.GENERAL) {
      return Optional.empty();
    }
    CodeBlock plane =
        plan.leaves(Op.PLANE).stream().map(this::operand).findFirst().orElse(CodeBlock.of(""));
    if (terminal == Terminal.COUNT) {
      CodeBlock members = CodeBlock.of("$L.count($L, $L)", plane, lo, hi);
      return Optional.of(
          switch (plan.shape()) {
            case EMPTY -> CodeBlock.of("0L");
            case RANGE -> rows();
            case PLANE -> members;
            default -> CodeBlock.of("$L - $L", rows(), members);
          });
    }
    if (terminal == Terminal.AT_LEAST) {
      return switch (plan.shape()) {
        case EMPTY -> Optional.of(CodeBlock.of("$L <= 0", number()));
        case RANGE -> Optional.of(CodeBlock.of("$L >= $L", rows(), number()));
        case PLANE -> Optional.of(CodeBlock.of("$L.atLeast($L, $L, $L)", plane, lo, hi, number()));
        default -> Optional.empty();
      };
    }
    boolean negated = terminal.seeksCounterexample();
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

  /** Returns the number of rows within the bounds. */
  private CodeBlock rows() {
    return evaluation.plan().bounds().isEmpty()
        ? hi
        : CodeBlock.of("$T.count($L, $L)", Ranges.class, lo, hi);
  }

  private CodeBlock number() {
    return Snippets.of(evaluation.numbers().get(0));
  }

  private CodeBlock operand(Expr plane) {
    return Snippets.name(operands.of(evaluation.sourceOf(plane)));
  }
}
