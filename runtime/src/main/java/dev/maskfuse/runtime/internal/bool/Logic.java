package dev.maskfuse.runtime.internal.bool;

/** SQL's AND and XOR. The values are combined whatever the nulls, so runs stay runs. */
public final class Logic {
  private Logic() {}

  /** Returns the AND of two columns of one length. */
  public static BoolColumn and(BoolColumn a, BoolColumn b) {
    Bits values = Intersect.of(a.values(), b.values());
    if (a.valid() == null && b.valid() == null) {
      return new BoolColumn(values, null);
    }
    Bits eitherFalse = or(a.invert().trueRows(), b.invert().trueRows());
    return new BoolColumn(values, own(or(Intersect.of(a.validRows(), b.validRows()), eitherFalse)));
  }

  /** Returns the XOR of two columns of one length. */
  public static BoolColumn xor(BoolColumn a, BoolColumn b) {
    Bits both = Intersect.of(a.values(), b.values());
    Bits values = Intersect.of(or(a.values(), b.values()), both.invert());
    return new BoolColumn(
        values,
        a.valid() == null && b.valid() == null
            ? null
            : own(Intersect.of(a.validRows(), b.validRows())));
  }

  private static Bits or(Bits a, Bits b) {
    return Intersect.of(a.invert(), b.invert()).invert();
  }

  /** A result's nulls must not follow later changes to an input's wrapped validity. */
  private static PlaneBits own(Bits valid) {
    return new PlaneBits(valid.toPlane());
  }
}
