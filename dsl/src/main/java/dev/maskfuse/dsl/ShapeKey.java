package dev.maskfuse.dsl;

import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.ir.LaneTest;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import java.util.Arrays;

/** A small mask without its planes and bounds: masks with matching keys have the same plan. */
final class ShapeKey {
  /** The terms in prefix order, each an operator with its slot or its number of operands. */
  private final int[] terms;

  private final int hash;

  /** Reads a mask, binding its leaves. */
  ShapeKey(Mask mask, Bindings bindings) {
    terms = new int[mask.size];
    write(mask, 0, bindings);
    hash = (Arrays.hashCode(terms) * 0x9E3779B9) >>> 16;
  }

  int hash() {
    return hash;
  }

  boolean matches(ShapeKey other) {
    return Arrays.equals(terms, other.terms);
  }

  private int write(Mask mask, int at, Bindings bindings) {
    terms[at++] = term(mask.op, detail(mask, bindings));
    for (Rows operand : mask.operands) {
      if (operand instanceof Mask inner) {
        at = write(inner, at, bindings);
      } else if (operand instanceof BoolLane lane) {
        terms[at++] = term(Op.NULLABLE, bindings.lane(lane));
      } else {
        terms[at++] = term(Op.PLANE, bindings.plane((Plane) operand));
      }
    }
    return at;
  }

  @SuppressWarnings("EnumOrdinal") // Keys never leave the process.
  private static int detail(Mask mask, Bindings bindings) {
    return switch (mask.op) {
      case RANGE -> bindings.range(mask.lo, mask.hi);
      case PLANE -> bindings.validity(mask.lane());
      case PREDICATE -> {
        // A small mask has fewer than 1,024 slots of any kind.
        LaneTest test = bindings.test(mask.condition());
        yield test.arguments().get(0) << 13 | test.lane() << 3 | test.kind().ordinal();
      }
      default -> mask.operands.length;
    };
  }

  @SuppressWarnings("EnumOrdinal") // Keys never leave the process.
  private static int term(Op op, int detail) {
    return detail << 8 | op.ordinal();
  }
}
