package dev.maskfuse.bench.planes;

import java.util.List;
import org.roaringbitmap.FastAggregation;
import org.roaringbitmap.ImmutableBitmapDataProvider;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.BufferFastAggregation;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/**
 * The operations that RoaringBitmap has twice, for the heap and for mapped bytes. One JVM uses only
 * one of the two, so these calls are inlined.
 *
 * @param <B> a bitmap that is only read
 * @param <M> a new bitmap, which may be changed in place
 */
interface RoaringOps<B extends ImmutableBitmapDataProvider, M extends B> {
  M and(B a, B b);

  M or(B a, B b);

  M andNot(B a, B b);

  M within(B a, long lo, long hi);

  M union(List<B> all);

  void retain(M a, B b);

  void add(M a, B b);

  void remove(M a, B b);

  long andCount(B a, B b);

  final class OnHeap implements RoaringOps<RoaringBitmap, RoaringBitmap> {

    @Override
    public RoaringBitmap and(RoaringBitmap a, RoaringBitmap b) {
      return RoaringBitmap.and(a, b);
    }

    @Override
    public RoaringBitmap or(RoaringBitmap a, RoaringBitmap b) {
      return RoaringBitmap.or(a, b);
    }

    @Override
    public RoaringBitmap andNot(RoaringBitmap a, RoaringBitmap b) {
      return RoaringBitmap.andNot(a, b);
    }

    @Override
    public RoaringBitmap within(RoaringBitmap a, long lo, long hi) {
      return a.selectRange(lo, hi);
    }

    @Override
    public RoaringBitmap union(List<RoaringBitmap> all) {
      return FastAggregation.or(all.iterator());
    }

    @Override
    public void retain(RoaringBitmap a, RoaringBitmap b) {
      a.and(b);
    }

    @Override
    public void add(RoaringBitmap a, RoaringBitmap b) {
      a.or(b);
    }

    @Override
    public void remove(RoaringBitmap a, RoaringBitmap b) {
      a.andNot(b);
    }

    @Override
    public long andCount(RoaringBitmap a, RoaringBitmap b) {
      return RoaringBitmap.andCardinality(a, b);
    }
  }

  final class Mapped implements RoaringOps<ImmutableRoaringBitmap, MutableRoaringBitmap> {

    @Override
    public MutableRoaringBitmap and(ImmutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      return ImmutableRoaringBitmap.and(a, b);
    }

    @Override
    public MutableRoaringBitmap or(ImmutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      return ImmutableRoaringBitmap.or(a, b);
    }

    @Override
    public MutableRoaringBitmap andNot(ImmutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      return ImmutableRoaringBitmap.andNot(a, b);
    }

    @Override
    public MutableRoaringBitmap within(ImmutableRoaringBitmap a, long lo, long hi) {
      return a.selectRange(lo, hi);
    }

    @Override
    public MutableRoaringBitmap union(List<ImmutableRoaringBitmap> all) {
      return BufferFastAggregation.or(all.iterator());
    }

    @Override
    public void retain(MutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      a.and(b);
    }

    @Override
    public void add(MutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      a.or(b);
    }

    @Override
    public void remove(MutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      a.andNot(b);
    }

    @Override
    public long andCount(ImmutableRoaringBitmap a, ImmutableRoaringBitmap b) {
      return ImmutableRoaringBitmap.andCardinality(a, b);
    }
  }
}
