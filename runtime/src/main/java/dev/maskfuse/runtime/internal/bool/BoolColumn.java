package dev.maskfuse.runtime.internal.bool;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.internal.serial.KryoForm;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link BoolLane} holds. The values under nulls are arbitrary.
 *
 * @param values a bit for each row
 * @param valid the rows that are not null, or null if all are
 */
@DefaultSerializer(KryoForm.OfColumn.class)
public record BoolColumn(Bits values, @Nullable PlaneBits valid) {
  // Set once by BoolLane, whose package keeps its column from users.
  private static @Nullable Function<BoolLane, BoolColumn> unwrap;
  private static @Nullable Function<BoolColumn, BoolLane> wrap;

  /** Gives the rest of the runtime a way from a lane to its column, and back. */
  public static void connect(
      Function<BoolLane, BoolColumn> toColumn, Function<BoolColumn, BoolLane> toLane) {
    wrap = toLane;
    unwrap = toColumn;
  }

  /** Returns a lane's column. */
  public static BoolColumn of(BoolLane lane) {
    return Objects.requireNonNull(unwrap).apply(lane);
  }

  /** Returns a lane of this column. */
  public BoolLane toLane() {
    return Objects.requireNonNull(wrap).apply(this);
  }

  /** Returns the number of rows. */
  public long length() {
    return values.length();
  }

  /** Returns the rows that are not null. */
  public Bits validRows() {
    return valid == null ? new ConstantBits(true, length()) : valid;
  }

  /** Returns the rows that are true. */
  public Bits trueRows() {
    return Intersect.of(values, validRows());
  }

  /** Returns the number of nulls. */
  public long nullCount() {
    return length() - validRows().count();
  }

  /** Returns the column with the rows outside a set null too. */
  public BoolColumn restrict(PlaneBits rows) {
    return new BoolColumn(values, valid == null ? rows : Intersect.withPacked(valid, rows));
  }

  /** Returns the column with true and false swapped. */
  public BoolColumn invert() {
    return new BoolColumn(values.invert(), valid);
  }

  /** Rearranges the values and the validity alike, in a way that leaves packed bits packed. */
  public BoolColumn map(UnaryOperator<Bits> rearrange) {
    return new BoolColumn(
        rearrange.apply(values), valid == null ? null : (PlaneBits) rearrange.apply(valid));
  }
}
