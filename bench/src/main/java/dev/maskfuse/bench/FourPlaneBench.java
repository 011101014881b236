package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;

/** The four-plane count on resident planes. */
public class FourPlaneBench extends FourPlaneContest {
  @Override
  Plane plane(int i) {
    return planes[i];
  }
}
