package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.compiler.source.Listing;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One terminal on one shape: the work that it has done in the interpreter, and then its kernel. */
final class Tier extends Cache.Entry {
  /**
   * Some 30 ms of the interpreter. That is about what a kernel costs to define, and then loses
   * while it waits for the JIT compiler.
   */
  static final long HOT_WORK = 1 << 25;

  private static final int KERNEL_WEIGHT = 256;

  private final Plan plan;
  private final Terminal terminal;
  private final Class<?> laneType;

  /** Threads add to this without a lock, and a lost addition only delays the kernel. */
  long work;

  /** Set by the one caller that compiles. It stays set if that fails. */
  private volatile boolean claimed;

  private volatile @Nullable HiddenKernel kernel;
  private volatile @Nullable String failure;

  Tier(Plan plan, Terminal terminal, Class<?> laneType) {
    super(KERNEL_WEIGHT);
    this.plan = plan;
    this.terminal = terminal;
    this.laneType = laneType;
  }

  /** Returns the kernel, which it compiles if it is time to and no other caller is doing so. */
  @Nullable HiddenKernel kernel(Mode mode) {
    if (!claimed && (work >= HOT_WORK || mode == Mode.ALWAYS) && claim()) {
      compile();
    }
    touch();
    return kernel;
  }

  private synchronized boolean claim() {
    boolean first = !claimed;
    claimed = true;
    return first;
  }

  private void compile() {
    try {
      Optional<List<Routine>> routines = lower(slot -> "plane" + (slot + 1));
      if (routines.isEmpty()) {
        failure = "its kernel would be too large for the JIT compiler";
        return;
      }
      kernel = HiddenKernel.define(routines.get());
      Cache.admit(this);
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      // Platforms refuse a class in many ways: a full metaspace, a security policy, a closed world.
      failure = e.toString();
      Cache.REFUSALS.incrementAndGet();
    }
  }

  private Optional<List<Routine>> lower(IntFunction<String> names) {
    return new KernelEntry(plan, terminal, laneType, names).lower();
  }

  @Override
  void evict() {
    kernel = null;
    work = 0;
    claimed = false;
  }

  /** Returns the source of the kernel, with the given names of its planes, or why there is none. */
  Optional<String> explain(IntFunction<String> names) {
    String head = "Kernel:    " + terminal.method();
    return kernel == null
        ? Optional.ofNullable(failure).map(cause -> head + " stays in the interpreter: " + cause)
        : lower(names).map(routines -> head + " is compiled:\n\n" + Listing.of(routines) + "\n");
  }
}
