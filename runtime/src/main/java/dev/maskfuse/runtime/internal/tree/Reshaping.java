package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Aligner;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Moves the rows of planes into one of another length. A resident span that lands on the edge of a
 * span is shared.
 */
public final class Reshaping {
  private static final long SPAN_ROWS = 1L << Blocks.GROUP;

  private final TreeBuilder tree;
  private final Aligner aligner;

  /** The rows so far. */
  private long position;

  private Reshaping(long length) {
    tree = new TreeBuilder(RowChecks.checkLength(length));
    aligner = new Aligner(tree);
  }

  /** Returns a plane of the rows to slice, having checked them. */
  public static Plane run(long start, long end, long length) {
    Checks.range(start, "start", end, "end", length);
    return Plane.builder(length).addRun(start, end).build();
  }

  /** See {@link Plane#withLength}. */
  public static Plane withLength(Plane plane, long length) {
    Reshaping result = new Reshaping(length);
    TreePlane base = Copies.resident(plane);
    if (length == base.length()) {
      return base;
    }
    long kept = Math.min(length, base.length());
    long members = base.rank(kept);
    if (members < base.count()) {
      throw new IllegalArgumentException(
          "A length of %s would drop the member %s. Call slice to drop rows."
              .formatted(length, base.select(members)));
    }
    result.share(base, 0, kept, 0);
    return result.build();
  }

  /** See {@link Plane#slice}. */
  public static Plane slice(Plane plane, long start, long end) {
    Checks.range(start, "start", end, "end", plane.length());
    Reshaping result = new Reshaping(end - start);
    result.append((AbstractPlane) plane, start, end);
    return result.build();
  }

  /** See {@link Plane#concat}. */
  public static Plane concat(List<? extends Plane> planes) {
    Plane[] parts = Objects.requireNonNull(planes, "planes").toArray(new Plane[0]);
    Checks.nonNull(parts, "planes");
    Reshaping result = new Reshaping(Stream.of(parts).mapToLong(Plane::length).sum());
    for (Plane part : parts) {
      result.append((AbstractPlane) part, 0, part.length());
    }
    return result.build();
  }

  private void append(AbstractPlane plane, long lo, long hi) {
    long distance = position - lo;
    long rest = lo;
    if (plane instanceof TreePlane resident && distance % SPAN_ROWS == 0) {
      long from = Math.min(hi, (lo + SPAN_ROWS - 1) & -SPAN_ROWS);
      rest = Math.max(from, hi & -SPAN_ROWS);
      OperandReader.read(plane, lo, from, aligner.shifted(distance));
      share(resident, from, rest, distance);
    }
    OperandReader.read(plane, rest, hi, aligner.shifted(distance));
    position += hi - lo;
  }

  /** Adds the spans that start in {@code [from, to)}, of which the first starts at {@code from}. */
  private void share(TreePlane plane, long from, long to, long distance) {
    for (long row = from; row < to; row += SPAN_ROWS) {
      Node span = plane.span(row);
      if (span.may != 0) {
        aligner.finish();
        tree.addSpan(row + distance, span);
      }
    }
  }

  private Plane build() {
    aligner.finish();
    return tree.build();
  }
}
