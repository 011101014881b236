package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import java.util.ArrayList;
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
          for (SetCheck terminal : SetCheck.values()) {
            if (terminal.suits(expected)) {
              terminal.check(rows.mask(), expected, random);
            }
          }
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
}
