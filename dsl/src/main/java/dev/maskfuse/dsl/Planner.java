package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Optimiser;
import dev.maskfuse.dsl.exec.Arguments;
import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.exec.Call;
import dev.maskfuse.dsl.exec.Executable;
import dev.maskfuse.runtime.Plane;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the plan for a mask, reusing those of masks that have the same shape. */
final class Planner {
  /** Larger masks are not looked up, which keeps both the keys and their stack small. */
  private static final int MAX_CACHED_SIZE = 256;

  private static final int CACHE_BITS = 10;

  /**
   * Indexed by hash, and a collision evicts. Entries are immutable and hold no operand, so races
   * cost only a repeated plan.
   */
  private static final @Nullable Entry[] CACHE = new Entry[1 << CACHE_BITS];

  /** A plan under its small shape, or else under its key. */
  private record Entry(long shape, @Nullable ShapeKey key, Executable executable) {}

  /** A plan with a mask's operands. It is immutable, and holds nothing that was read from them. */
  record Planned(Executable executable, Arguments arguments) {}

  private Planner() {}

  /** Checks a mask's operands and any facets, and returns a call for one terminal. */
  static Call prepare(Mask mask, Plane[] facets) {
    if (mask.shape != SmallShape.NONE) {
      return new Call(ofSmallShape(mask.shape), SmallShape.arguments(mask), facets);
    }
    Planned planned = mask.planned;
    if (planned == null) {
      planned = plan(mask);
      mask.planned = planned;
    }
    return new Call(planned.executable, planned.arguments, facets);
  }

  private static Executable ofSmallShape(long shape) {
    int index = index(shape);
    Entry entry = CACHE[index];
    if (entry == null || entry.shape != shape) {
      entry = new Entry(shape, null, compile(SmallShape.expression(shape)));
      CACHE[index] = entry;
    }
    return entry.executable;
  }

  private static Planned plan(Mask mask) {
    Bindings bindings = new Bindings();
    if (mask.size > MAX_CACHED_SIZE) {
      return new Planned(compile(Translator.translate(mask, bindings)), bindings.arguments());
    }
    ShapeKey key = new ShapeKey(mask, bindings);
    int index = index(key.hash());
    Entry entry = CACHE[index];
    if (entry == null || entry.key == null || !entry.key.matches(key)) {
      entry = new Entry(SmallShape.NONE, key, compile(Translator.translate(mask, bindings)));
      CACHE[index] = entry;
    }
    return new Planned(entry.executable, bindings.arguments());
  }

  private static int index(long hash) {
    return (int) ((hash * 0x9E37_79B9_7F4A_7C15L) >>> -CACHE_BITS);
  }

  static String explain(Mask mask) {
    Bindings bindings = new Bindings();
    Expr source = Translator.translate(mask, bindings);
    Arguments arguments = bindings.arguments();
    Function<Object, String> names = arguments.names();
    return String.join(
        "\n",
        Optimiser.plan(source)
            .describe(Notation.of(mask, names), leaf -> arguments.describe(leaf, names)));
  }

  static String text(Mask mask) {
    Bindings bindings = new Bindings();
    Translator.translate(mask, bindings);
    return Notation.of(mask, bindings.arguments().names());
  }

  private static Executable compile(Expr source) {
    return new Executable(Optimiser.plan(source));
  }
}
