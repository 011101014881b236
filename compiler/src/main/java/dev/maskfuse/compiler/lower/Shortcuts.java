package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.function.Supplier;

/** The answers for plans that are too simple to need a walk. */
final class Shortcuts {
  private Shortcuts() {}

  static boolean serve(Job job) {
    Plan.Form form = job.plan().form();
    return !job.terminal().alwaysWalks()
        && form != Plan.Form.GENERAL
        && (form != Plan.Form.NOT_PLANE || job.terminal() == Terminal.COUNT);
  }

  static Value answer(Job job, Job.Range bounds) {
    Plan.Form form = job.plan().form();
    Supplier<Value> plane = () -> job.operand(job.plan().leaves(Op.PLANE).get(0));
    if (job.terminal() == Terminal.COUNT) {
      return switch (form) {
        case EMPTY -> Value.of(0L);
        case RANGE -> rows(job, bounds);
        case PLANE -> plane.get().call("count", bounds.ends());
        default ->
            rows(job, bounds).apply(Operator.MINUS, plane.get().call("count", bounds.ends()));
      };
    }
    if (job.terminal() == Terminal.AT_LEAST) {
      return switch (form) {
        case EMPTY -> job.number().apply(Operator.AT_MOST, 0);
        case RANGE -> rows(job, bounds).apply(Operator.AT_LEAST, job.number());
        default -> plane.get().call("atLeast", bounds.ends(), job.number());
      };
    }
    boolean negated = job.terminal().seeksCounterexample();
    return switch (form) {
      case EMPTY -> Value.of(negated);
      case RANGE ->
          Members.call(Ranges.class, "count", bounds.ends())
              .apply(negated ? Operator.EQUAL : Operator.GREATER, 0);
      default ->
          negated
              ? plane.get().call("any", bounds.ends()).not()
              : plane.get().call("any", bounds.ends());
    };
  }

  /** Returns the number of rows within the bounds. */
  static Value rows(Job job, Job.Range bounds) {
    return job.plan().bounds().isEmpty()
        ? bounds.hi()
        : Members.call(Ranges.class, "count", bounds.ends());
  }
}
