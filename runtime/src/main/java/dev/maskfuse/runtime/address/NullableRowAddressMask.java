package dev.maskfuse.runtime.address;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable predicate on row addresses that is true, false or null for each, with SQL's logic:
 * false wins AND, true wins OR, and otherwise null spreads. Safe to share between threads.
 */
public final class NullableRowAddressMask {
  private final RowAddressMask whereTrue;
  private final RowAddressMask whereFalse;

  private NullableRowAddressMask(RowAddressMask whereTrue, RowAddressMask whereFalse) {
    this.whereTrue = whereTrue;
    this.whereFalse = whereFalse;
  }

  /** Returns a mask that is null in {@code nulls}, else true in {@code selected}, else false. */
  public static NullableRowAddressMask allow(RowAddressMap selected, RowAddressMap nulls) {
    return new NullableRowAddressMask(
        RowAddressMask.allow(selected.andNot(nulls)), RowAddressMask.block(selected.or(nulls)));
  }

  /** Returns a mask that is null in {@code nulls}, else false in {@code blocked}, else true. */
  public static NullableRowAddressMask block(RowAddressMap blocked, RowAddressMap nulls) {
    return allow(blocked, nulls).not();
  }

  /** Returns a mask that is nowhere null. */
  public static NullableRowAddressMask of(RowAddressMask mask) {
    return new NullableRowAddressMask(mask, mask.not());
  }

  /** Swaps true and false, in constant time. */
  public NullableRowAddressMask not() {
    return new NullableRowAddressMask(/* whereTrue= */ whereFalse, /* whereFalse= */ whereTrue);
  }

  /** Returns SQL's AND. */
  public NullableRowAddressMask and(NullableRowAddressMask other) {
    return new NullableRowAddressMask(
        whereTrue.and(other.whereTrue), whereFalse.or(other.whereFalse));
  }

  /** Returns SQL's OR. */
  public NullableRowAddressMask or(NullableRowAddressMask other) {
    return not().and(other.not()).not();
  }

  /** Returns whether the mask is true for an address. */
  public boolean contains(long address) {
    return whereTrue.contains(address);
  }

  /** Returns whether the mask is null for an address. */
  public boolean isNull(long address) {
    return !whereTrue.contains(address) && !whereFalse.contains(address);
  }

  /** Returns the addresses for which the mask is true, as a WHERE clause takes them. */
  public RowAddressMask dropNulls() {
    return whereTrue;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NullableRowAddressMask mask
        && whereTrue.equals(mask.whereTrue)
        && whereFalse.equals(mask.whereFalse);
  }

  @Override
  public int hashCode() {
    return Objects.hash(whereTrue, whereFalse);
  }

  @Override
  public String toString() {
    return "true in " + whereTrue + ", false in " + whereFalse;
  }
}
