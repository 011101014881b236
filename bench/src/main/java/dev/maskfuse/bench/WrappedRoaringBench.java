package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;

/** The four-plane count on the bitmaps themselves, which each query wraps afresh. */
public class WrappedRoaringBench extends FourPlaneContest {
  @Override
  Plane plane(int i) {
    return Plane.wrap(bitmaps[i], length);
  }
}
