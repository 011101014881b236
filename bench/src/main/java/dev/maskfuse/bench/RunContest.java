package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import org.roaringbitmap.RoaringBitmap;

/** A workload whose result is a set of rows of fragment 0, in either library's form. */
public abstract class RunContest extends Contest {
  @Override
  Object comparable(Object result) {
    if (result instanceof RowAddressMap map) {
      return map.selection(0).orElseThrow();
    }
    return result instanceof RoaringBitmap bitmap ? RowSelection.of(bitmap) : result;
  }
}
