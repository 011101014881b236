package dev.maskfuse.runtime.address;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Small operands meet a large fragment of every variant, which takes the paths that work in place.
 */
class SmallChangesTest {
  private static final long LENGTH = Plane.MAX_LENGTH;

  @Test
  void aLargeFragmentFollowsItsModel() {
    Seeds.forEach(60, SmallChangesTest::changeInTurn);
  }

  private static void changeInTurn(Random random) {
    int scale = Seeds.pick(random, List.of(40, 5_000, 1 << 22));
    Model model =
        Model.of(
            LENGTH,
            LongStream.generate(() -> random.nextLong(900L * scale))
                .distinct()
                .limit(600)
                .sorted()
                .toArray());
    RowAddressMap map = toMap(model, scale < 1 << 22 && random.nextBoolean());
    if (random.nextInt(3) == 0) {
      RowAddressMap full = new RowAddressMap();
      full.insertFragment(0);
      map = full.andNot(map);
      Model lacked = model;
      model = Model.combine(List.of(lacked), row -> !lacked.contains(row));
    }
    List<Runnable> snapshotChecks = new ArrayList<>();
    for (int step = 0; step < 30; step++) {
      Model before = model;
      long row =
          Math.min(LENGTH - 1, Math.max(0, Seeds.pick(random, before.edges()) - random.nextInt(2)));
      int action = random.nextInt(7);
      Model small =
          Model.of(
              LENGTH,
              row,
              Math.min(LENGTH, row + 1 + (action < 2 ? 0 : random.nextInt(2 * scale))));
      RowAddressMap other = toMap(small, random.nextBoolean());
      List<Model> both = List.of(before, small);
      switch (action) {
        case 0 -> assertEquals(before.contains(row), map.remove(row));
        case 1 -> assertEquals(!before.contains(row), map.insert(row));
        case 2 -> {
          assertEquals(
              Model.combine(both, r -> small.contains(r) && before.contains(r)),
              read(other.and(map)));
          assertEquals(
              Model.combine(both, r -> small.contains(r) && !before.contains(r)),
              read(other.andNot(map)));
          map.insertAll(other);
        }
        case 3 -> {
          RowAddressMap full = new RowAddressMap();
          full.insertFragment(0);
          RowAddressMap rest = full.andNot(map);
          snapshotChecks.add(
              () -> assertEquals(Model.combine(both, r -> !before.contains(r)), read(rest)));
          map.insertAll(other);
        }
        default -> map.insertAll(other);
      }
      model = Model.combine(both, r -> small.contains(r) ? action != 0 : before.contains(r));
      assertEquals(model, read(map));
      assertEquals(model.count(), map.count(fragment -> LENGTH));
      assertEquals(small, read(other));
    }
    snapshotChecks.forEach(Runnable::run);
  }

  private static RowAddressMap toMap(Model model, boolean partial) {
    RowAddressMap map = new RowAddressMap();
    model.forEachRun((start, end) -> map.insertRun(0, start, end));
    if (partial) {
      map.canonicalizeToPartial(0);
    }
    return map;
  }

  /** Takes no snapshot, which would stop the next change from being made in place. */
  private static Model read(RowAddressMap map) {
    List<Long> edges = new ArrayList<>();
    map.forEachRun(fragment -> LENGTH, (fragment, start, end) -> edges.addAll(List.of(start, end)));
    return new Model(LENGTH, edges);
  }

  @Test
  void runsGoOnAfterTheLastOfThemAreRemoved() {
    RowAddressMap map = new RowAddressMap();
    map.insertRun(0, 0, 1L << 30);
    LongStream.range(0, 200)
        .forEach(i -> map.insertRun(0, (1L << 31) + 2 * i, (1L << 31) + 2 * i + 1));
    LongStream.range(0, 200).forEach(i -> map.remove((1L << 31) + 2 * i));
    map.insertRun(0, 1L << 30, (1L << 30) + 5);
    assertEquals(Model.of(LENGTH, 0, (1L << 30) + 5), read(map));
  }
}
