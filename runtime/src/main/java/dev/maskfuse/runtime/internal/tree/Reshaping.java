package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks the arguments of a change to a plane's length, and has a {@link PlaneJoiner} make it. */
public final class Reshaping {
  private Reshaping() {}

  /** Returns a plane of the rows to slice, having checked them. */
  public static Plane slicedRows(long start, long end, long length) {
    Checks.range(start, "start", end, "end", length);
    return Plane.builder(length).addRun(start, end).build();
  }

  /** See {@link Plane#withLength}. */
  public static Plane withLength(Plane plane, long length) {
    RowChecks.checkLength(length);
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
    PlaneJoiner result = new PlaneJoiner(length);
    result.addAll(base, kept);
    return result.build();
  }

  /** See {@link Plane#slice}. */
  public static Plane slice(Plane plane, long start, long end) {
    Checks.range(start, "start", end, "end", plane.length());
    PlaneJoiner result = new PlaneJoiner(end - start);
    result.add((AbstractPlane) plane, start, end, -start);
    return result.build();
  }

  /** See {@link Plane#concat}. */
  public static Plane concat(List<? extends Plane> planes) {
    Plane[] parts = Objects.requireNonNull(planes, "planes").toArray(new Plane[0]);
    Checks.nonNull(parts, "planes");
    long length = RowChecks.checkLength(Stream.of(parts).mapToLong(Plane::length).sum());
    PlaneJoiner result = new PlaneJoiner(length);
    long position = 0;
    for (Plane part : parts) {
      result.add((AbstractPlane) part, 0, part.length(), position);
      position += part.length();
    }
    return result.build();
  }
}
