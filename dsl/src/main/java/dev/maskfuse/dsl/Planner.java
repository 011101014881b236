package dev.maskfuse.dsl;

import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.exec.Call;
import dev.maskfuse.dsl.exec.Executable;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.plan.Optimiser;
import org.jspecify.annotations.Nullable;

/** Finds the program for a mask, reusing the programs of small masks by shape. */
final class Planner {
  /** Larger masks are planned on every call, which keeps both the keys and their stack small. */
  private static final int MAX_CACHED_SIZE = 256;

  /**
   * Indexed by hash, and a collision evicts. Entries are immutable and hold no operand, so races
   * cost only a repeated plan.
   */
  private static final @Nullable Entry[] CACHE = new Entry[1024];

  private record Entry(ShapeKey key, Executable executable) {}

  private Planner() {}

  static Call prepare(Mask mask) {
    Bindings bindings = new Bindings();
    if (mask.size > MAX_CACHED_SIZE) {
      return new Call(compile(mask, bindings), bindings);
    }
    ShapeKey key = new ShapeKey(mask, bindings);
    int index = key.hash() & (CACHE.length - 1);
    Entry entry = CACHE[index];
    if (entry == null || !entry.key.matches(key)) {
      entry = new Entry(key, compile(mask, bindings));
      CACHE[index] = entry;
    }
    return new Call(entry.executable, bindings);
  }

  static String explain(Mask mask) {
    Bindings bindings = new Bindings();
    Expr source = Translator.translate(mask, bindings);
    return String.join("\n", Optimiser.plan(source).describe(source, bindings::describe));
  }

  private static Executable compile(Mask mask, Bindings bindings) {
    return new Executable(Optimiser.plan(Translator.translate(mask, bindings)));
  }
}
