package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.serial.SerialForm;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.longlong.ImmutableLongBitmapDataProvider;

/**
 * A mutable set of {@linkplain RowAddress row addresses}: a {@link RowSelection} for each fragment
 * that has rows, in ascending order.
 *
 * <pre>{@code
 * RowAddressMap rows = new RowAddressMap();
 * rows.insertRun(3, 0, 1_000); // offsets 0 to 999 of fragment 3
 * rows.remove(RowAddress.of(3, 7));
 * long size = rows.count().orElseThrow(); // 999
 * }</pre>
 *
 * <p>Changing a map never affects a selection, mask, iterator or map that came from it, nor the
 * other way round. They share storage until then, so the first change to such a fragment copies it.
 * Any number of threads may read a map that none changes.
 *
 * <p>A bad fragment, offset or length is an {@link IllegalArgumentException}, and changes nothing.
 * If a callback changes the map, iteration stops with a {@link
 * java.util.ConcurrentModificationException}: at once for runs, and at the end of the fragment for
 * addresses. Maps are equal if their selections are. Serializing a map keeps their variants.
 */
public final class RowAddressMap implements Serializable {
  private static final long serialVersionUID = 1;

  /** The most fragments that one call of {@link #insertRange} may touch: 2<sup>20</sup>. */
  public static final int MAX_RANGE_FRAGMENTS = 1 << 20;

  @com.esotericsoftware.kryo.NotNull @FieldSerializer.NotNull final Fragments fragments;

  /** Creates an empty map. */
  public RowAddressMap() {
    this(new Fragments());
  }

  RowAddressMap(Fragments fragments) {
    this.fragments = fragments;
  }

  /** Returns a map of some addresses, in any order. */
  public static RowAddressMap of(long... addresses) {
    RowAddressMap map = new RowAddressMap();
    for (long address : addresses) {
      map.insert(address);
    }
    return map;
  }

  /** Returns a map of the values of a 64-bit Roaring bitmap, which its API yields one by one. */
  public static RowAddressMap of(ImmutableLongBitmapDataProvider addresses) {
    RowAddressMap map = new RowAddressMap();
    addresses.forEach(map::insert);
    return map;
  }

  /** Returns the union of any number of maps. */
  public static RowAddressMap orAll(Collection<RowAddressMap> maps) {
    return new RowAddressMap(MapAlgebra.orAll(maps.stream().map(map -> map.fragments).toList()));
  }

  /**
   * Adds one address, and returns whether it is new. If so, its fragment becomes Partial, unless it
   * is a few Runs of more than 2<sup>24</sup> rows, which a bitmap would inflate.
   */
  public boolean insert(long address) {
    RowAddress.checkFragment(RowAddress.fragment(address));
    return set(address, true);
  }

  /**
   * Removes one address, and returns whether it was there. If so, its fragment becomes Partial, as
   * in {@link #insert}: an open-ended one, if it was Full.
   */
  public boolean remove(long address) {
    return set(address, false);
  }

  private boolean set(long address, boolean member) {
    Fragments.Entry entry = fragments.get(RowAddress.fragment(address));
    if ((entry != null && entry.rows.contains(RowAddress.offset(address))) == member) {
      return false;
    }
    FragmentRows rows = entry == null ? new BitmapRows(new RoaringBitmap(), false) : entry.rows;
    fragments.put(RowAddress.fragment(address), rows.flip(RowAddress.offset(address)));
    return true;
  }

  /**
   * Adds the offsets {@code [start, end)} of a fragment. Full stays Full and Partial stays Partial,
   * at the cost of the containers touched, unless it has few rows and the run has more than
   * 2<sup>24</sup>. Otherwise the fragment is Runs, at amortised constant cost in ascending order
   * and logarithmic cost in any other.
   */
  public void insertRun(long fragment, long start, long end) {
    RowChecks.checkRun(start, end, Plane.MAX_LENGTH);
    if (!fragments.tryAppend(fragment, start, end)) {
      insertRunAnywhere(RowAddress.checkFragment(fragment), start, end);
    }
  }

  private void insertRunAnywhere(long fragment, long start, long end) {
    if (start == end) {
      return;
    }
    Fragments.Entry entry = fragments.get(fragment);
    if (entry == null) {
      RunList runs = new RunList();
      runs.add(start, end);
      fragments.put(fragment, new RunRows(runs, false));
    } else if (!entry.rows.isFull()) {
      fragments.update(entry, entry.rows.writable().add(start, end));
    }
  }

  /**
   * Adds the addresses {@code [start, end)}, as one {@linkplain #insertRun run} in each fragment,
   * and returns how many are new. A fragment that the range covers has 2<sup>32</sup> rows; it is
   * not Full.
   *
   * @throws IllegalArgumentException if the range is reversed, reaches into the reserved fragment,
   *     or touches more than {@link #MAX_RANGE_FRAGMENTS}
   */
  public long insertRange(long start, long end) {
    RowAddress.checkRange(start, end);
    if (start == end) {
      return 0;
    }
    long last = RowAddress.fragment(end - 1);
    if (last - RowAddress.fragment(start) >= MAX_RANGE_FRAGMENTS) {
      throw new IllegalArgumentException(
          "Addresses [%s, %s) touch more than %s fragments"
              .formatted(
                  RowAddress.toString(start), RowAddress.toString(end), MAX_RANGE_FRAGMENTS));
    }
    long added = end - start;
    for (long fragment = RowAddress.fragment(start); fragment <= last; fragment++) {
      long from = MapReader.firstOffset(fragment, start);
      long to = MapReader.endOffset(fragment, end);
      Fragments.Entry entry = fragments.get(fragment);
      added -= entry == null ? 0 : entry.rows.count(from, to);
      insertRun(fragment, from, to);
    }
    return added;
  }

  /** Makes a fragment Full. */
  public void insertFragment(long fragment) {
    put(fragment, RowSelection.full());
  }

  /**
   * Adds every address of another map, at a cost that follows what the other holds. A fragment that
   * is far larger here than there is changed in place, so Partial then stays Partial.
   */
  public void insertAll(RowAddressMap other) {
    MapAlgebra.addAll(fragments, other.fragments);
  }

  /** Replaces a fragment's rows, without copying the selection. An empty one drops the fragment. */
  public void put(long fragment, RowSelection selection) {
    fragments.put(RowAddress.checkFragment(fragment), FragmentRows.of(selection));
  }

  /** Drops every fragment that fails a test. If the test throws, none is dropped. */
  public void retainFragments(LongPredicate keep) {
    LongStream.of(LongStream.of(fragments()).filter(keep.negate()).toArray())
        .forEach(fragments::remove);
  }

  /** Turns a fragment's Runs into a Partial of the same rows. Leaves any other fragment alone. */
  public void canonicalizeToPartial(long fragment) {
    Fragments.Entry entry = fragments.get(RowAddress.checkFragment(fragment));
    if (entry != null && !entry.rows.isFull()) {
      fragments.update(entry, entry.rows.asBitmap());
    }
  }

  /** Run-compresses the bitmap of each Partial fragment. */
  public void optimize() {
    for (Fragments.Entry entry = fragments.first; entry != null; entry = entry.next) {
      if (entry.rows instanceof BitmapRows) {
        BitmapRows rows = entry.rows.writable().asBitmap();
        rows.bitmap.runOptimize();
        fragments.update(entry, rows);
      }
    }
  }

  /**
   * Returns whether an address is present, in logarithmic time: true throughout a Full fragment.
   */
  public boolean contains(long address) {
    return fragments.contains(address);
  }

  /** Returns whether no fragment has rows. */
  public boolean isEmpty() {
    return fragments.first == null;
  }

  /** Returns the fragments that have rows, in ascending order, in a new array. */
  public long[] fragments() {
    return fragments.stream().mapToLong(entry -> entry.fragment).toArray();
  }

  /** Returns a snapshot of a fragment's rows, if it has any, without copying them. */
  public Optional<RowSelection> selection(long fragment) {
    Fragments.Entry entry = fragments.get(RowAddress.checkFragment(fragment));
    return entry == null ? Optional.empty() : Optional.of(entry.rows.snapshot());
  }

  /** Returns a fragment's rows below a length as a resident plane. Costs runs or containers. */
  public Plane toPlane(long fragment, long length) {
    Fragments.Entry entry = fragments.get(RowAddress.checkFragment(fragment));
    return entry == null ? Plane.empty(length) : entry.rows.toPlane(RowChecks.checkLength(length));
  }

  /** Returns the number of addresses, or nothing if a fragment is Full or open-ended. */
  public OptionalLong count() {
    return fragments.stream().anyMatch(entry -> entry.rows.open)
        ? OptionalLong.empty()
        : OptionalLong.of(count(MapReader.ownLengths(fragments)));
  }

  /** Returns the number of addresses within the fragments' lengths. Costs runs or containers. */
  public long count(FragmentLengths lengths) {
    return fragments.stream()
        .mapToLong(entry -> entry.rows.count(0, MapReader.length(lengths, entry.fragment)))
        .sum();
  }

  /** Returns a copy clipped to the fragments' lengths, in which nothing is Full or open-ended. */
  public RowAddressMap resolve(FragmentLengths lengths) {
    Fragments resolved = new Fragments();
    for (Fragments.Entry entry = fragments.first; entry != null; entry = entry.next) {
      resolved.put(entry.fragment, entry.rows.clip(MapReader.length(lengths, entry.fragment)));
    }
    return new RowAddressMap(resolved);
  }

  /**
   * Passes each fragment's maximal runs to {@code action}, in ascending order. On Partial it walks
   * containers and words.
   *
   * @throws IllegalStateException before the first call, naming a Full or open-ended fragment
   */
  public void forEachRun(FragmentRunConsumer action) {
    forEachRun(MapReader.ownLengths(fragments), action);
  }

  /**
   * Passes each fragment's maximal runs within its length to {@code action}, in ascending order.
   */
  public void forEachRun(FragmentLengths lengths, FragmentRunConsumer action) {
    MapReader.forEachRun(fragments, lengths, action);
  }

  /**
   * Returns the runs of {@link #forEachRun(FragmentRunConsumer)}, as they are now.
   *
   * @throws IllegalStateException naming a Full or open-ended fragment
   */
  public Iterator<FragmentRun> runs() {
    return runs(MapReader.ownLengths(fragments));
  }

  /** Returns the runs within the fragments' lengths, as they are now. */
  public Iterator<FragmentRun> runs(FragmentLengths lengths) {
    return MapReader.runs(fragments, lengths);
  }

  /**
   * Passes each address to {@code action}, in ascending order.
   *
   * @throws IllegalStateException before the first call, naming a Full or open-ended fragment
   */
  public void forEachAddress(LongConsumer action) {
    forEachAddress(MapReader.ownLengths(fragments), action);
  }

  /** Passes each address within the fragments' lengths to {@code action}, in ascending order. */
  public void forEachAddress(FragmentLengths lengths, LongConsumer action) {
    MapReader.forEachAddress(fragments, lengths, action);
  }

  /**
   * Returns the addresses as they are now, in ascending order.
   *
   * @throws IllegalStateException naming a Full or open-ended fragment
   */
  public PrimitiveIterator.OfLong addresses() {
    return MapReader.addresses(runs());
  }

  /** Returns the addresses in both maps. Runs with Runs stays Runs, here and in the next two. */
  public RowAddressMap and(RowAddressMap other) {
    return new RowAddressMap(MapAlgebra.and(fragments, other.fragments));
  }

  /** Returns the addresses in either map. */
  public RowAddressMap or(RowAddressMap other) {
    return orAll(List.of(this, other));
  }

  /** Returns the addresses that the other map lacks. Full minus some rows is open-ended. */
  public RowAddressMap andNot(RowAddressMap other) {
    return new RowAddressMap(MapAlgebra.andNot(fragments, other.fragments));
  }

  /** Returns the addresses that a mask selects. */
  public RowAddressMap filter(RowAddressMask mask) {
    return mask.blocks() ? andNot(mask.map()) : and(mask.map());
  }

  /** Returns an independent map of the same rows, at a cost that follows the fragments. */
  public RowAddressMap copy() {
    return new RowAddressMap(fragments.copy());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowAddressMap map && MapAlgebra.equal(fragments, map.fragments);
  }

  @Override
  public int hashCode() {
    return fragments.stream().mapToInt(e -> Long.hashCode(e.fragment) ^ e.rows.contentHash()).sum();
  }

  @Override
  public String toString() {
    return fragments.stream()
        .limit(20)
        .map(entry -> entry.fragment + "=" + entry.rows.describe())
        .collect(Collectors.joining(", ", "{", fragments.size() > 20 ? ", ...}" : "}"));
  }

  private Object writeReplace() {
    return SerialForm.of(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw SerialForm.bypassed();
  }
}
