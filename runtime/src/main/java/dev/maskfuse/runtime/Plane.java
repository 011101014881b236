package dev.maskfuse.runtime;

import dev.maskfuse.runtime.format.MalformedDataException;
import dev.maskfuse.runtime.internal.Planes;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.Edits;
import dev.maskfuse.runtime.internal.tree.PlaneBuilder;
import dev.maskfuse.runtime.internal.tree.Reshaping;
import dev.maskfuse.runtime.kernel.Checks;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.roaringbitmap.ImmutableBitmapDataProvider;
import org.roaringbitmap.RoaringBitmap;

/**
 * A set of rows out of {@code [0, length)}: one bit for each row of a table.
 *
 * <pre>{@code
 * RoaringBitmap bitmap = RoaringBitmap.bitmapOf(1, 2, 7);
 * Plane copied = Plane.of(bitmap, 10);
 * Plane borrowed = Plane.wrap(bitmap, 10);
 * Plane built = Plane.builder(10).addRun(1, 3).add(7).build();
 * }</pre>
 *
 * <p>A <em>resident</em> plane, made by {@code of} or a builder, owns its memory and stores
 * summaries and counts, in about as much heap as a RoaringBitmap, and work on it skips what is
 * empty or full. A <em>wrapped</em> plane borrows the caller's memory and caches nothing, so work
 * on it follows the rows touched and always sees the current contents; {@link #wrapRoaring} alone
 * keeps summaries. A <em>mapped</em> plane, from a {@link dev.maskfuse.runtime.format.SegmentFile},
 * is laid out as a resident one is, and counts as one below. What is made from it may share its
 * memory.
 *
 * <p>A plane never changes its inputs and is safe to share between threads. Planes are equal when
 * their lengths and members are, whatever their form. A length outside {@code [0, MAX_LENGTH]} is
 * an {@link IllegalArgumentException}, and so is a row to add or remove that lies outside the
 * length. Such a row to read is an {@link IndexOutOfBoundsException}.
 *
 * <p>Serializing a plane writes its current rows, and they come back as a resident plane.
 */
public sealed interface Plane extends Rows, Serializable permits AbstractPlane {
  /** The greatest length: 2<sup>32</sup> rows. */
  long MAX_LENGTH = 1L << 32;

  /**
   * Copies a bitmap, whose values are read as unsigned, in time that follows its containers' size.
   *
   * @throws IllegalArgumentException if a member is not below {@code length}
   */
  static Plane of(RoaringBitmap rows, long length) {
    return Planes.copy(rows, length);
  }

  /**
   * Copies a bit set, a word at a time.
   *
   * @throws IllegalArgumentException if a member is not below {@code length}
   */
  static Plane of(BitSet rows, long length) {
    return Planes.copy(rows, length);
  }

  /**
   * Copies words, in which row {@code r} is bit {@code r % 64} of {@code words[r / 64]}. Bits past
   * the length are ignored.
   *
   * @throws IllegalArgumentException if the words hold fewer than {@code length} bits
   */
  static Plane of(long[] words, long length) {
    return Planes.copy(words, length);
  }

  /**
   * Copies a borrowed or mapped plane's current rows, in time that follows what it reads. A plane
   * that owns all its memory is returned as it is.
   */
  static Plane of(Plane rows) {
    return Copies.onHeap(Objects.requireNonNull(rows, "rows"));
  }

  /**
   * Borrows words, laid out as for {@link #of(long[], long)}, in constant time. The caller may
   * change them between calls, but not during one. Bits past the length are ignored.
   *
   * @throws IllegalArgumentException if the words hold fewer than {@code length} bits
   */
  static Plane wrap(long[] words, long length) {
    return Planes.wrap(words, length);
  }

  /**
   * Borrows a {@link RoaringBitmap}, or an {@code ImmutableRoaringBitmap} such as one over a mapped
   * file, in constant time. Its values are read as unsigned. Each call passes over its keys, and
   * decodes only the parts of containers that matter.
   *
   * <p>The bitmap may change only while no thread is in a call that reads this plane, and a lock or
   * the like must order the change with the calls before and after it. Otherwise a call may return
   * rows that the bitmap never held. Members that it gains past the length are ignored.
   *
   * @throws IllegalArgumentException if a member is not below {@code length}, or the bitmap is of
   *     another class
   */
  static Plane wrap(ImmutableBitmapDataProvider rows, long length) {
    return Planes.wrap(rows, length);
  }

  /**
   * Borrows the bitmap in Roaring's portable format that starts at a buffer's position, having
   * checked every byte of it. Any bytes after it are ignored. The bytes must not change while the
   * plane is in use. It keeps a directory on the heap: some 45 bytes for each 2<sup>18</sup> rows
   * that have members. The buffer's position, limit and order are neither changed nor used again.
   *
   * @throws MalformedDataException if the bytes are not such a bitmap
   * @throws IllegalArgumentException if a member is not below {@code length}
   */
  static Plane wrapRoaring(ByteBuffer roaring, long length) {
    return wrapNextRoaring(roaring.duplicate(), length);
  }

  /**
   * Does the same as {@link #wrapRoaring}, and moves the buffer's position past the bitmap. So the
   * position tells how many bytes it took, and the next call borrows the bitmap that follows. After
   * an exception the position is unchanged.
   */
  static Plane wrapNextRoaring(ByteBuffer roaring, long length) {
    return ByteSource.read(roaring, in -> Planes.wrapRoaring(in, length));
  }

  /**
   * Borrows the words between a buffer's position and its limit, laid out as for {@link #of(long[],
   * long)} and read in the buffer's own byte order, in constant time. The caller may change them
   * between calls, but not during one. The position and limit are neither changed nor used again.
   *
   * @throws IllegalArgumentException if the words hold fewer than {@code length} bits
   */
  static Plane wrap(LongBuffer words, long length) {
    return Planes.wrap(words, length);
  }

  /**
   * Borrows bits, in constant time. With {@code b = bitOffset + r}, row {@code r} is bit {@code b %
   * 8} of byte {@code b / 8} from the buffer's position, as in Arrow. The caller may change the
   * bits between calls, but not during one. The buffer's position, limit and order are neither
   * changed nor used again. For words that were written with {@code putLong}, use {@link
   * #wrap(LongBuffer, long)}.
   *
   * @throws IllegalArgumentException unless the rows lie between the position and the limit
   */
  static Plane wrap(ByteBuffer bits, long bitOffset, long length) {
    return Planes.wrap(bits, bitOffset, length);
  }

  /** Returns a plane with no members, in constant time and space. */
  static Plane empty(long length) {
    return builder(length).build();
  }

  /** Returns a plane of every row, in constant time and space. */
  static Plane full(long length) {
    return builder(length).addRun(0, length).build();
  }

  /** Returns a builder of a resident plane, with no members yet. */
  static Builder builder(long length) {
    return new PlaneBuilder(length);
  }

  /**
   * Returns some planes end to end, as one resident plane. It takes time for their members, except
   * where it can share a span, as {@link #slice} does.
   *
   * @throws IllegalArgumentException if their lengths add up to more than {@link #MAX_LENGTH}
   */
  static Plane concat(List<? extends Plane> planes) {
    return Reshaping.concat(planes);
  }

  /**
   * Returns a resident plane that has some more members, which may be in any order and repeat. This
   * plane is unchanged. The result shares its memory, but for up to 14 KB around each row that
   * changes. Many rows in one call share those copies. A borrowed plane is copied first.
   *
   * @throws IllegalArgumentException unless each row is in {@code [0, length())}
   */
  default Plane with(long... rows) {
    return Edits.ofRows(this, rows, true);
  }

  /** Returns a plane that lacks some rows, as {@link #with} does one that has them. */
  default Plane without(long... rows) {
    return Edits.ofRows(this, rows, false);
  }

  /**
   * Returns a plane that has the rows {@code [start, end)} too, as {@link #with} does, in time that
   * does not follow their number.
   *
   * @throws IllegalArgumentException unless {@code 0 <= start <= end <= length()}
   */
  default Plane withRun(long start, long end) {
    return Edits.ofRun(this, start, end, true);
  }

  /** Returns a plane that lacks those rows, as {@link #withRun} does one that has them. */
  default Plane withoutRun(long start, long end) {
    return Edits.ofRun(this, start, end, false);
  }

  /**
   * Returns a resident plane of the same members and another length. It shares all their spans, and
   * takes a step for each. A borrowed plane is copied first.
   *
   * @throws IllegalArgumentException if a member is not below {@code length}
   */
  default Plane withLength(long length) {
    return Reshaping.withLength(this, length);
  }

  /**
   * Returns the rows {@code [start, end)} as a resident plane, numbered from 0. It takes time for
   * their members, but shares the whole spans of a resident plane if {@code start} is a multiple of
   * 2<sup>18</sup>.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= length()}
   */
  default Plane slice(long start, long end) {
    return Reshaping.slice(this, start, end);
  }

  /**
   * Returns the rows that are members of {@code kept} as a resident plane, numbered from 0, in time
   * that follows the runs and mixed words of both.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  default Plane filter(Plane kept) {
    Checks.sameLength(length(), "the plane", Objects.requireNonNull(kept, "kept").length(), "kept");
    return BoolLane.packed(this).filter(kept).toPlane();
  }

  /** Returns the number of rows, members or not. */
  long length();

  /** Returns the number of members, in constant time if resident. */
  long count();

  /**
   * Returns whether {@code row} is a member, in constant time.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  boolean contains(long row);

  /**
   * Returns the number of members below {@code row}, in constant time if resident.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row <= length()}
   */
  long rank(long row);

  /**
   * Returns the member that has {@code k} members below it, in constant time if resident.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= k < count()}
   */
  long select(long k);

  /** Passes each maximal run of members to {@code action}, in ascending order. */
  void forEachRun(RunConsumer action);

  /** Returns the members as a new, run-optimised bitmap of unsigned values. */
  RoaringBitmap toRoaring();

  /** Returns an estimate of the heap that this plane keeps alive, borrowed words included. */
  long sizeInBytes();

  /**
   * Collects rows and runs in any order, with repeats and overlaps. Each costs amortised constant
   * time in ascending order and logarithmic time otherwise, whatever the length of the run. Not
   * thread-safe.
   */
  sealed interface Builder permits PlaneBuilder {
    /**
     * Adds one row.
     *
     * @throws IllegalArgumentException unless {@code 0 <= row < length}
     */
    Builder add(long row);

    /**
     * Adds the rows {@code [start, end)}.
     *
     * @throws IllegalArgumentException unless {@code 0 <= start <= end <= length}
     */
    Builder addRun(long start, long end);

    /**
     * Returns the rows added so far. The builder stays usable and does not affect the result. A
     * later result shares with this one the spans of 2<sup>18</sup> rows that did not change.
     */
    Plane build();
  }
}
