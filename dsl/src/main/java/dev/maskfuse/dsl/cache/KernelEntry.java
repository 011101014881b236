package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.lower.Job;
import dev.maskfuse.compiler.lower.Kernel;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Sieve;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Lowers a canonical plan, behind the one routine that {@link HiddenKernel#run} needs. */
final class KernelEntry {
  private final Value.Local inputs = new Value.Local(Operand[].class, "inputs");
  private final Value.Local ends = new Value.Local(long[].class, "ends");
  private final Value.Local sieve = new Value.Local(Sieve.class, "sieve");
  private final Value.Local length = new Value.Local(long.class, "length");
  private final Value.Local number = new Value.Local(long.class, "number");
  private final Value.Local given = new Value.Local(Object[].class, "given");
  private final Statements code = new Statements();
  private final Job job;

  KernelEntry(Plan plan, Terminal terminal, Class<?> laneType, IntFunction<String> names) {
    List<Job.Input> planes = new ArrayList<>();
    for (int slot = 0, size = plan.leaves(Op.PLANE).size(); slot < size; slot++) {
      planes.add(
          new Job.Input(
              names.apply(slot), element(inputs, slot, Operand.class, names.apply(slot))));
    }

    List<Class<?>> types = new ArrayList<>(Collections.nCopies(terminal.lanes(), laneType));
    if (types.size() > 1) {
      types.set(0, IntLane.class);
    }
    types.addAll(Job.argumentTypes(terminal, laneType == DoubleLane.class));
    List<Value.Local> arguments = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      arguments.add(element(given, i, types.get(i), terminal.parameterNames().get(i)));
    }
    List<Value.Local> lanes = arguments.subList(0, terminal.lanes());

    job =
        new Job(
            terminal,
            plan,
            planes::get,
            this::range,
            Optional.of(sieve).filter(some -> plan.rows().contains(Op.SIEVE)),
            lanes,
            arguments.subList(lanes.size(), arguments.size()),
            number,
            length);
  }

  private Value.Local element(Value array, int index, Class<?> type, String name) {
    Value element = array.at(Value.of(index));
    return code.declare(
        new Value.Local(type, name),
        type == element.type() ? element : new Value.Cast(type, element));
  }

  private Job.Range range(int slot) {
    return new Job.Range(ends.at(Value.of(2 * slot)), ends.at(Value.of(2 * slot + 1)));
  }

  /** Returns the routines, the entry first, unless one would be too large. */
  Optional<List<Routine>> lower() {
    return Kernel.of(job, "", Kernel.JIT_BYTES).map(this::routines);
  }

  private List<Routine> routines(Kernel kernel) {
    Job.Range bounds = range(job.plan().leaves(Op.RANGE).size());
    Value result = kernel.enter(bounds, new Identifiers(List.of()), code);
    if (result.type() == void.class) {
      code.run(result);
      result = given;
    } else if (result.type().isPrimitive()) {
      result =
          Members.call(MethodType.methodType(result.type()).wrap().returnType(), "valueOf", result);
    }
    code.leave(result);
    Routine run =
        new Routine(
            "run",
            "Starts the walk on checked operands.",
            Object.class,
            List.of(inputs, ends, sieve, length, number, given),
            code.list());
    return Stream.concat(Stream.of(run), kernel.routines().stream()).toList();
  }
}
