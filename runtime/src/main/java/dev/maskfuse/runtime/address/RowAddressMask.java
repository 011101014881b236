package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.serial.SerialForm;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable predicate on row addresses: only those of an allow list, or all but those of a block
 * list. Combining masks costs what the set operation on their lists does. Safe to share between
 * threads. Masks are equal if they are of one kind and their lists are equal.
 */
public final class RowAddressMask implements Serializable {
  private static final long serialVersionUID = 1;

  /** Never changed, and never handed out. */
  @com.esotericsoftware.kryo.NotNull @FieldSerializer.NotNull final Fragments list;

  /** Counts only where the list does not say, as when the first release sent it through Kryo. */
  private final boolean blocks;

  RowAddressMask(Fragments list, boolean blocks) {
    this.list = list.asList(blocks);
    this.blocks = blocks;
  }

  boolean blocks() {
    return list.use == Fragments.Use.MAP ? blocks : list.use == Fragments.Use.BLOCK_LIST;
  }

  /** Returns the list as a map, which must be neither changed nor handed out. */
  RowAddressMap map() {
    return new RowAddressMap(list);
  }

  /** Returns the mask of the addresses now in a map, at a cost that follows its fragments. */
  public static RowAddressMask allow(RowAddressMap addresses) {
    return new RowAddressMask(addresses.fragments.copy(), false);
  }

  /** Returns the mask of all addresses but those now in a map. */
  public static RowAddressMask block(RowAddressMap addresses) {
    return allow(addresses).not();
  }

  /** Returns the mask of every address. */
  public static RowAddressMask all() {
    return block(new RowAddressMap());
  }

  /** Returns the mask of the other addresses, in constant time. */
  public RowAddressMask not() {
    return new RowAddressMask(list, !blocks());
  }

  /** Returns the mask of addresses that both select: a block list only if both are. */
  public RowAddressMask and(RowAddressMask other) {
    if (blocks() && other.blocks()) {
      return new RowAddressMask(map().or(other.map()).fragments, true);
    }
    RowAddressMap allowed = blocks() ? other.map().filter(this) : map().filter(other);
    return new RowAddressMask(allowed.fragments, false);
  }

  /** Returns the mask of addresses that either selects: an allow list only if both are. */
  public RowAddressMask or(RowAddressMask other) {
    return not().and(other.not()).not();
  }

  /** Returns whether an address is selected, in logarithmic time. */
  public boolean contains(long address) {
    return list.contains(address) != blocks();
  }

  /** Returns the indexes of the selected addresses in an array, in ascending order. */
  public int[] selectedIndexes(long[] addresses) {
    return IntStream.range(0, addresses.length).filter(i -> contains(addresses[i])).toArray();
  }

  /** Returns a copy of the allow list, if this mask is one. */
  public Optional<RowAddressMap> allowList() {
    return blocks() ? Optional.empty() : Optional.of(map().copy());
  }

  /** Returns a copy of the block list, if this mask is one. */
  public Optional<RowAddressMap> blockList() {
    return not().allowList();
  }

  /** Passes on the selected runs of a range of addresses. They may be adjacent. */
  void forEachRun(long start, long end, RunConsumer action) {
    if (!blocks()) {
      MapReader.forEachRun(list, start, end, action);
      return;
    }
    long[] reached = {start};
    RunConsumer blocked =
        (from, to) -> {
          if (reached[0] != from) {
            action.accept(reached[0], from);
          }
          reached[0] = to;
        };
    MapReader.forEachRun(list, start, end, blocked);
    blocked.accept(end, end);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowAddressMask mask
        && blocks() == mask.blocks()
        && map().equals(mask.map());
  }

  @Override
  public int hashCode() {
    return blocks() ? ~map().hashCode() : map().hashCode();
  }

  @Override
  public String toString() {
    return (blocks() ? "block" : "allow") + map();
  }

  private Object writeReplace() {
    return SerialForm.of(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw SerialForm.bypassed();
  }
}
