package dev.maskfuse.testing;

import dev.maskfuse.runtime.Plane;
import java.util.Random;
import org.roaringbitmap.RoaringBitmap;

/** Every way to make a plane. */
public enum Form {
  BUILT,
  FROM_ROARING,
  FROM_RUN_FREE_ROARING,
  FROM_BIT_SET,
  FROM_WORDS,
  WRAPPED;

  public boolean suits(Model model) {
    return model.isSmall() || this == BUILT || this == FROM_ROARING;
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
    };
  }

  /** Returns a resident plane or, a third of the time, a wrapped one. */
  public static Plane any(Model model, Random random) {
    return (model.isSmall() && random.nextInt(3) == 0 ? WRAPPED : BUILT).make(model);
  }
}
