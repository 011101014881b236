package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.exec.Condition;
import dev.maskfuse.runtime.BoolLane;
import java.util.Arrays;

/** A mask without its planes and bounds: masks with matching keys have the same plan. */
final class ShapeKey {
  private static final int PLANE = 14;
  private static final int BOOL_LANE = 15;

  /** The terms in prefix order, each a kind with its slot or its number of operands. */
  private final int[] terms;

  /** Reads a mask, binding its leaves. */
  ShapeKey(Mask mask, Bindings bindings) {
    terms = new int[mask.size];
    write(mask, 0, bindings);
  }

  int hash() {
    return Arrays.hashCode(terms);
  }

  boolean matches(ShapeKey other) {
    return Arrays.equals(terms, other.terms);
  }

  @SuppressWarnings("EnumOrdinal") // Keys never leave the process.
  private int write(Object part, int at, Bindings bindings) {
    if (part instanceof Mask mask) {
      terms[at++] = detail(mask, bindings) << 4 | mask.term.ordinal();
      for (int i = 0, count = mask.operandCount(); i < count; i++) {
        at = write(mask.operand(i), at, bindings);
      }
    } else if (part instanceof BoolLane lane) {
      terms[at++] = bindings.lane(lane) << 4 | BOOL_LANE;
    } else {
      terms[at++] = bindings.set(part) << 4 | PLANE;
    }
    return at;
  }

  @SuppressWarnings("EnumOrdinal") // Keys never leave the process.
  private static int detail(Mask mask, Bindings bindings) {
    return switch (mask.term) {
      case RANGE -> bindings.range((Bindings.Range) mask.first);
      case SET -> bindings.set(mask.first);
      case PREDICATE -> {
        // A mask with a key has fewer than 1,024 slots of any kind.
        LaneTest test = bindings.test((Condition) mask.first);
        yield test.arguments().get(0) << 13 | test.lane() << 3 | test.kind().ordinal();
      }
      default -> mask.operandCount();
    };
  }
}
