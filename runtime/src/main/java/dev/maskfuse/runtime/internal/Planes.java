package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import dev.maskfuse.runtime.internal.roaring.PortableContainers;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.Objects;
import org.roaringbitmap.ImmutableBitmapDataProvider;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Checks callers' bitmaps and makes planes of them. */
public final class Planes {
  private Planes() {}

  /** See {@link Plane#of(RoaringBitmap, long)}. */
  public static Plane copy(RoaringBitmap rows, long length) {
    checkMembers(rows, length);
    return Copies.of(new RoaringPlane(rows, null, length), 0, length);
  }

  /** See {@link Plane#of(BitSet, long)}. */
  public static Plane copy(BitSet rows, long length) {
    RowChecks.checkLength(length);
    if (!Objects.requireNonNull(rows, "rows").isEmpty()) {
      RowChecks.checkMember(rows.length() - 1, length);
    }
    long[] words = rows.toLongArray();
    TreeBuilder tree = new TreeBuilder(length);
    tree.addWords(0, words, words.length);
    return tree.build();
  }

  /** See {@link Plane#of(long[], long)}. */
  public static Plane copy(long[] words, long length) {
    Checks.words(words, "words", RowChecks.checkLength(length));
    TreeBuilder tree = new TreeBuilder(length);
    int whole = WordOutput.index(length);
    tree.addWords(0, words, whole);
    if (length % 64 != 0) {
      tree.addWord(64L * whole, words[whole] & Ranges.word(0, length, 64L * whole));
    }
    return tree.build();
  }

  /** See {@link Plane#wrap(long[], long)}. */
  public static Plane wrap(long[] words, long length) {
    Checks.words(words, "words", RowChecks.checkLength(length));
    return new WrappedPlane(words, length);
  }

  /** See {@link Plane#wrap(ImmutableBitmapDataProvider, long)}. */
  public static Plane wrap(ImmutableBitmapDataProvider rows, long length) {
    if (!(Objects.requireNonNull(rows, "rows") instanceof RoaringBitmap
        || rows instanceof ImmutableRoaringBitmap)) {
      throw new IllegalArgumentException(
          "rows must be a RoaringBitmap or an ImmutableRoaringBitmap, not "
              + rows.getClass().getName());
    }
    return new RoaringPlane(checkMembers(rows, length), null, length);
  }

  /** See {@link Plane#wrapRoaring(ByteBuffer, long)}. */
  public static Plane wrapRoaring(ByteSource roaring, long length) {
    ByteBuffer bytes = PortableRoaring.check(roaring);
    ImmutableBitmapDataProvider rows =
        checkMembers(new ImmutableRoaringBitmap(bytes.duplicate()), length);
    return new RoaringPlane(rows, PortableContainers.directory(bytes, length), length);
  }

  /** See {@link Plane#wrap(LongBuffer, long)}. */
  public static Plane wrap(LongBuffer words, long length) {
    long size = 64L * Objects.requireNonNull(words, "words").remaining();
    if (RowChecks.checkLength(length) > size) {
      throw new IllegalArgumentException(
          "%s rows do not lie within the buffer's %s bits".formatted(length, size));
    }
    return new BufferPlane(words, length);
  }

  /** See {@link Plane#wrap(ByteBuffer, long, long)}. */
  public static Plane wrap(ByteBuffer bits, long bitOffset, long length) {
    long size = 8L * Objects.requireNonNull(bits, "bits").remaining();
    if (bitOffset < 0 || bitOffset > size - RowChecks.checkLength(length)) {
      throw new IllegalArgumentException(
          "%s rows from bit %s do not lie within the buffer's %s bits"
              .formatted(length, bitOffset, size));
    }
    return new BufferPlane(bits, bitOffset, length);
  }

  private static ImmutableBitmapDataProvider checkMembers(
      ImmutableBitmapDataProvider rows, long length) {
    RowChecks.checkLength(length);
    if (!Objects.requireNonNull(rows, "rows").isEmpty()) {
      RowChecks.checkMember(Integer.toUnsignedLong(rows.last()), length);
    }
    return rows;
  }
}
