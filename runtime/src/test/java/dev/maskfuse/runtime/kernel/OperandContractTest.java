package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.BlockWalk;
import dev.maskfuse.testing.ContainerMix;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every kind of operand keeps the promises on which kernels rely. */
class OperandContractTest {
  @ParameterizedTest
  @EnumSource
  void planes(Form form) {
    Seeds.forEach(
        80,
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          if (!form.suits(model)) {
            return;
          }
          Plane plane = form.make(model);
          BlockWalk.assertSound(model, Operand.of(plane, "plane"), random);
          Plane resident = Plane.of(plane);
          BlockWalk.assertExact(model, resident, random);
          assertEquals(Form.BUILT.make(model).sizeInBytes(), resident.sizeInBytes());
        });
  }

  @Test
  void roaringContainersOfEveryKind() {
    Seeds.forEach(
        100,
        random -> {
          long length = Seeds.pick(random, List.of(70_000L, 262_144L, 600_001L, (1L << 24) + 1));
          Model model = ContainerMix.model(length, random);
          Plane plane = ContainerMix.plane(model, random);
          BlockWalk.assertSound(model, Operand.of(plane, "plane"), random);
          BlockWalk.assertExact(model, Plane.of(plane), random);
        });
  }

  @ParameterizedTest
  @EnumSource
  void booleanLanes(BoolLane.Encoding encoding) {
    Seeds.forEach(
        80,
        random -> {
          LaneSample sample = LaneSample.of(encoding, Samples.length(random), random);
          BlockWalk.assertSound(sample.values(), Operand.of(sample.lane(), "lane"), random);
          BlockWalk.assertSound(sample.valid(), Operand.validity(sample.lane(), "lane"), random);
        });
  }

  @Test
  void junctions() {
    Seeds.forEach(
        100,
        random -> {
          long length = Samples.length(random);
          List<Model> models = models(Seeds.pick(random, List.of(1, 2, 3, 5)), length, random);
          Plane[] planes = models.stream().map(m -> Form.any(m, random)).toArray(Plane[]::new);
          List<LongPredicate> members = models.stream().map(Model::membership).toList();
          Model union =
              Model.combine(models, members.stream().reduce(LongPredicate::or).orElseThrow());
          Model common =
              Model.combine(models, members.stream().reduce(LongPredicate::and).orElseThrow());
          BlockWalk.assertSound(union, Operand.anyOf(planes, length), random);
          BlockWalk.assertSound(common, Operand.allOf(planes, length), random);
        });
  }

  @Test
  void uniformOperands() {
    long top = Plane.MAX_LENGTH;
    BlockWalk.assertSound(Model.of(top, 0, top), Operand.uniform(true), new Random(1));
    BlockWalk.assertSound(Model.of(top), Operand.uniform(false), new Random(1));
  }

  /** {@code (a & ~first) | (b & second)}, with one term in a register of its own. */
  private static final class TwoRanges extends Expression {
    private static final int A = FIRST_OPERAND;
    private static final int B = A + 1;
    private static final int FIRST = A + 2;
    private static final int SECOND = A + 3;
    private static final int TERM = A + 4;

    TwoRanges() {
      super(1);
    }

    @Override
    public void summarise(long[] may, long[] must) {
      may[RESULT] = (may[A] & ~must[FIRST]) | (may[B] & may[SECOND]);
      must[RESULT] = (must[A] & ~may[FIRST]) | (must[B] & must[SECOND]);
    }

    @Override
    public void compute(long[][] words, long open, long start) {
      for (; open != 0; open &= open - 1) {
        int i = Long.numberOfTrailingZeros(open);
        words[TERM][i] = words[A][i] & ~words[FIRST][i];
        words[RESULT][i] = (words[TERM][i] | (words[B][i] & words[SECOND][i])) & words[BOUNDS][i];
      }
    }
  }

  @Test
  void expressions() {
    Seeds.forEach(
        150,
        random -> {
          long length = Samples.length(random);
          List<Model> parts = new ArrayList<>(models(2, length, random));
          Operand[] operands =
              parts.stream()
                  .map(m -> Operand.of(Form.any(m, random), "plane"))
                  .toArray(Operand[]::new);
          long[] first = Samples.range(length, random);
          long[] second = Samples.range(length, random);
          parts.addAll(List.of(Model.ofRange(length, first), Model.ofRange(length, second)));
          List<LongPredicate> in = parts.stream().map(Model::membership).toList();
          Model expected =
              Model.combine(parts, in.get(0).and(in.get(2).negate()).or(in.get(1).and(in.get(3))));
          long[] ends = {first[0], first[1], second[0], second[1]};
          BlockWalk.assertSound(
              expected, new TwoRanges().open(operands, ends, 0, length, length), random);
        });
  }

  private static List<Model> models(int count, long length, Random random) {
    return Stream.generate(() -> Samples.model(length, random)).limit(count).toList();
  }
}
