package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.BlockWalk;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random masks of planes, ranges and boolean lanes, called directly, against the oracle. */
class RandomSetsTest {
  private enum Leaves {
    RESIDENT,
    PLANES,
    PLANES_AND_RANGES,
    ANY
  }

  @ParameterizedTest
  @EnumSource
  void everyTerminalAgreesWithTheOracle(Leaves kinds) {
    check(kinds, 60);
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void itDoesOnMoreSeeds(Leaves kinds) {
    check(kinds, 400);
  }

  private static void check(Leaves kinds, int seeds) {
    Modes.forEach(
        seeds,
        random -> {
          long length = Samples.length(random);
          List<Model> models = new ArrayList<>();
          List<Judged> leaves = new ArrayList<>(List.of(plane(kinds, length, models, random)));
          for (int more = random.nextInt(4); more > 0; more--) {
            leaves.add(leaf(kinds, length, models, random));
          }
          Judged whole = Judged.over(leaves, random);
          Model window = Model.ofRange(length, Samples.range(length, random));
          Judged rows =
              window.edges().isEmpty() || random.nextBoolean()
                  ? whole
                  : Judged.of(
                      range(window.edges().get(0), window.edges().get(1)).and(whole.mask()),
                      row -> window.contains(row) && whole.selects(row));
          models.add(window);
          Model expected = Model.combine(models, rows::selects);
          assertCounts(expected, rows.mask(), random);
          assertSets(expected, rows.mask(), random);
          assertPages(expected, rows.mask(), random);
        });
  }

  private static Judged plane(Leaves kinds, long length, List<Model> models, Random random) {
    Model model = Samples.model(length, random);
    models.add(model);
    Plane plane = kinds == Leaves.RESIDENT ? Form.BUILT.make(model) : Form.any(model, random);
    return Judged.of(where(plane), model.membership());
  }

  private static Judged leaf(Leaves kinds, long length, List<Model> models, Random random) {
    if (kinds == Leaves.ANY && random.nextBoolean()) {
      LaneSample sample = LaneSample.of(length, random);
      models.addAll(List.of(sample.values(), sample.valid()));
      LongPredicate valid = sample.valid().membership();
      return random.nextInt(4) == 0
          ? Judged.of(Masks.isNull(sample.lane()), valid.negate())
          : Judged.of(where(sample.lane()), sample.values().membership(), valid);
    }
    if (kinds.compareTo(Leaves.PLANES_AND_RANGES) >= 0 && random.nextBoolean()) {
      long[] ends = Samples.range(length, random);
      models.add(Model.ofRange(length, ends));
      return Judged.of(range(ends[0], ends[1]), row -> ends[0] <= row && row < ends[1]);
    }
    return plane(kinds, length, models, random);
  }

  private static void assertCounts(Model expected, Mask mask, Random random) {
    long count = expected.count();
    assertEquals(count, mask.count());
    assertEquals(count > 0, mask.any());
    assertTrue(mask.atLeast(count));
    assertFalse(mask.atLeast(count + 1));
    assertEquals(count == expected.length(), mask.all());
    long[] ends = Samples.range(expected.length(), random);
    long within = expected.count(ends[0], ends[1]);
    assertEquals(within == ends[1] - ends[0], mask.allIn(ends[0], ends[1]));
    Plane facet = Form.any(Model.ofRange(expected.length(), ends), random);
    long[] counts = {-1};
    mask.countEach(new Plane[] {facet}, counts);
    assertEquals(within, counts[0]);
  }

  private static void assertSets(Model expected, Mask mask, Random random) {
    Plane kept = mask.keep();
    assertEquals(expected, Model.read(kept));
    BlockWalk.assertExact(expected, kept, random);
    List<Long> edges = new ArrayList<>();
    mask.forEachRun((start, end) -> edges.addAll(List.of(start, end)));
    assertEquals(expected, new Model(expected.length(), edges));
    if (expected.isSmall()) {
      long[] words = random.longs(expected.toWords().length).toArray();
      mask.keepInto(words);
      assertArrayEquals(expected.toWords(), words);
      BitSet rows = new BitSet();
      mask.forEachRow(row -> rows.flip((int) row));
      assertEquals(expected.toBitSet(), rows);
    }
  }

  private static void assertPages(Model expected, Mask mask, Random random) {
    long from = Samples.row(expected.length(), random);
    int size = Seeds.pick(random, List.of(1, 64, 100, 9_000));
    List<Long> rows = new ArrayList<>();
    expected.forEachRun(
        (start, end) -> {
          for (long row = Math.max(from, start); row < end && rows.size() < size; row++) {
            rows.add(row);
          }
        });
    long[] page = new long[size];
    assertEquals(rows, Arrays.stream(page, 0, mask.rowsInto(from, page)).boxed().toList());
    int[] offsets = new int[size];
    assertEquals(
        rows.stream().filter(row -> row - from <= Integer.MAX_VALUE).toList(),
        Arrays.stream(offsets, 0, mask.offsetsInto(from, offsets))
            .mapToObj(i -> from + i)
            .toList());
  }
}
