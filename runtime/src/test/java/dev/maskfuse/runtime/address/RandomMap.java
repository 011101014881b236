package dev.maskfuse.runtime.address;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Seeds;
import java.util.BitSet;
import java.util.Random;

/** A map and its model, changed together. */
record RandomMap(RowAddressMap map, MapModel model) {
  static RandomMap of(Random random) {
    RandomMap pair = new RandomMap(new RowAddressMap(), new MapModel());
    for (int i = random.nextInt(14); i > 0; i--) {
      pair.change(random);
    }
    return pair;
  }

  void change(Random random) {
    long fragment = Seeds.pick(random, MapModel.FRAGMENTS);
    BitSet bits = model.cells.get(fragment);
    // Few cases reach the cells of billions of rows, whose bitmaps are slow to build.
    int limit = random.nextInt(40) == 0 ? MapModel.CELLS : 350;
    int from = random.nextInt(limit);
    int to = Math.min(limit, from + random.nextInt(random.nextBoolean() ? 4 : 200));
    long start = MapModel.CUTS[from];
    long address = RowAddress.of(fragment, start);
    boolean single = MapModel.CUTS[from + 1] == start + 1;
    int choice = random.nextInt(12);
    if (choice < 2 && single) {
      assertEquals(!bits.get(from), map.insert(address));
      bits.set(from);
    } else if (choice < 4 && single) {
      assertEquals(bits.get(from), map.remove(address));
      bits.clear(from);
    } else if (choice == 4) {
      map.insertFragment(fragment);
      bits.set(0, MapModel.CELLS + 1);
    } else if (choice == 5) {
      map.canonicalizeToPartial(fragment);
      map.optimize();
    } else if (choice == 6) {
      long before = MapModel.rows(model.runs(f -> Plane.MAX_LENGTH));
      long added = map.insertRange(address, address + MapModel.CUTS[to] - start);
      bits.set(from, to);
      assertEquals(MapModel.rows(model.runs(f -> Plane.MAX_LENGTH)) - before, added);
    } else {
      map.insertRun(fragment, start, MapModel.CUTS[to]);
      bits.set(from, to);
    }
  }

  boolean modelContains(long fragment, int cell) {
    return model.cells.get(fragment).get(cell);
  }
}
