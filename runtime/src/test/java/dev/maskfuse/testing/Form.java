package dev.maskfuse.testing;

import dev.maskfuse.runtime.Plane;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Every way to make a plane. */
public enum Form {
  BUILT,
  FROM_ROARING,
  FROM_RUN_FREE_ROARING,
  FROM_BIT_SET,
  FROM_WORDS,
  WRAPPED,
  WRAPPED_BITS,
  WRAPPED_ROARING,
  WRAPPED_MAPPED_ROARING,
  WRAPPED_PORTABLE_ROARING,
  MAPPED;

  public boolean suits(Model model) {
    return model.isSmall()
        || this == BUILT
        || this == FROM_ROARING
        || compareTo(WRAPPED_ROARING) >= 0;
  }

  public Plane make(Model model) {
    long length = model.length();
    return switch (this) {
      case BUILT -> {
        Plane.Builder builder = Plane.builder(length);
        model.forEachRun(builder::addRun);
        yield builder.build();
      }
      case FROM_ROARING -> Plane.of(model.toRoaring(), length);
      case FROM_RUN_FREE_ROARING -> {
        RoaringBitmap bitmap = model.toRoaring();
        bitmap.removeRunCompression();
        yield Plane.of(bitmap, length);
      }
      case FROM_BIT_SET -> Plane.of(model.toBitSet(), length);
      case FROM_WORDS -> Plane.of(model.toDirtyWords(), length);
      case WRAPPED -> Plane.wrap(model.toDirtyWords(), length);
      case WRAPPED_BITS -> model.count() % 4 == 3 ? words(model) : bits(model);
      case WRAPPED_ROARING -> Plane.wrap(roaring(model), length);
      case WRAPPED_MAPPED_ROARING ->
          Plane.wrap(new ImmutableRoaringBitmap(portable(model)), length);
      case WRAPPED_PORTABLE_ROARING -> Plane.wrapRoaring(portable(model), length);
      case MAPPED -> Segments.mapped(BUILT.make(model));
    };
  }

  /** Returns a resident plane or, half of the time, a wrapped or a mapped one. */
  public static Plane any(Model model, Random random) {
    Form wrapped =
        Seeds.pick(
            random,
            List.of(
                WRAPPED,
                WRAPPED,
                WRAPPED_BITS,
                WRAPPED_ROARING,
                WRAPPED_MAPPED_ROARING,
                WRAPPED_PORTABLE_ROARING,
                MAPPED));
    return (random.nextBoolean() && wrapped.suits(model) ? wrapped : BUILT).make(model);
  }

  /** Returns a plane that a kernel reads without allocating: resident, or wrapped words. */
  public static Plane onArrays(Model model, Random random) {
    return (model.isSmall() && random.nextInt(3) == 0 ? WRAPPED : BUILT).make(model);
  }

  /** The kinds of container vary with the model. */
  private static RoaringBitmap roaring(Model model) {
    RoaringBitmap bitmap = model.toRoaring();
    bitmap.runOptimize();
    if (model.isSmall() && model.edges().size() % 4 == 2) {
      bitmap.removeRunCompression();
    }
    return bitmap;
  }

  private static ByteBuffer portable(Model model) {
    RoaringBitmap bitmap = roaring(model);
    ByteBuffer bytes = ByteBuffer.allocate(3 + bitmap.serializedSizeInBytes()).position(3);
    bitmap.serialize(bytes);
    return bytes.position(3);
  }

  /** The words are big-endian, and follow one that is not theirs. */
  private static Plane words(Model model) {
    long[] words = model.toDirtyWords();
    LongBuffer buffer =
        ByteBuffer.allocate(8 + 8 * words.length).asLongBuffer().put(-1L).put(words);
    return Plane.wrap(buffer.position(1), model.length());
  }

  /** Every bit around the rows is set, and the buffer ends with the last row's byte. */
  private static Plane bits(Model model) {
    int offset = model.edges().size() / 2 % 3 == 0 ? 16 : (int) (model.count() % 83);
    int end = offset + (int) model.length();
    BitSet bits = new BitSet();
    bits.set(0, 8 + offset);
    model.forEachRun((from, to) -> bits.set(8 + offset + (int) from, 8 + offset + (int) to));
    bits.set(8 + end, 8 + end + 8);
    byte[] bytes = Arrays.copyOf(bits.toByteArray(), 1 + (end + 7) / 8);
    ByteBuffer buffer =
        end % 2 == 0
            ? ByteBuffer.wrap(bytes).asReadOnlyBuffer()
            : ByteBuffer.allocateDirect(bytes.length).put(bytes);
    return Plane.wrap(buffer.position(1), offset, model.length());
  }
}
