package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.testing.BatchWalk;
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
        Seeds.costly(80),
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
  void storagesMixInOneBatch() {
    Seeds.forEach(
        Seeds.costly(150),
        random -> {
          long length = Seeds.pick(random, List.of(70_000L, 262_144L, 600_001L));
          List<Model> models = new ArrayList<>();
          List<Operand> operands = new ArrayList<>();
          for (int i = random.nextInt(2, 5); i > 0; i--) {
            int kind = random.nextInt(3);
            if (kind == 0) {
              LaneSample sample =
                  LaneSample.of(
                      Seeds.pick(random, List.of(BoolLane.Encoding.values())), length, random);
              models.add(sample.values());
              operands.add(Operand.of(sample.lane(), "lane"));
            } else {
              Model model =
                  kind == 1 ? ContainerMix.model(length, random) : Samples.model(length, random);
              models.add(model);
              operands.add(
                  Operand.of(
                      kind == 1 ? ContainerMix.plane(model, random) : Form.any(model, random),
                      "plane"));
            }
          }
          LongPredicate any =
              models.stream().map(Model::membership).reduce(LongPredicate::or).orElseThrow();
          BatchWalk.assertUnion(Model.combine(models, any), operands, random);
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

  @Test
  void theSummariesOfALaneSettleItsLongRuns() {
    long span = 1L << Blocks.GROUP;
    BoolLane runs = RunEndBool.of(new long[] {5 + span, 9 + 3 * span, 5 + 5 * span}, false);
    for (BoolLane lane : List.of(runs, BoolLane.packed(runs.toPlane()))) {
      Block root = Operand.of(lane.slice(5, lane.length()), "lane").root();
      assertEquals(
          List.of(0b01110L, 0b00110L), List.of(root.may() & 0b11111, root.must() & 0b11111));
      Block last = root.child(3);
      assertEquals(List.of(1L, 0L), List.of(last.may(), last.must()));
    }
  }

  @Test
  void aWrappedBitmapSummarisesItsKeysAndLongRuns() {
    long far = (1L << 30) + (3L << 24) + (5L << 18) + (1L << 16);
    Model model =
        Model.of(
            Plane.MAX_LENGTH,
            7,
            8,
            far + 4_000,
            far + 3 * 4_096 + 9,
            far + (1L << 18),
            far + (1L << 18) + 1);
    for (Form form : List.of(Form.WRAPPED_ROARING, Form.WRAPPED_PORTABLE_ROARING)) {
      Block root = Operand.of(form.make(model), "plane").root();
      assertEquals(0b11, root.may());
      Block group = root.child(1).child(3);
      assertEquals(0b11 << 5, group.may());
      assertEquals(1, group.storedCount(1 << 6, Blocks.GROUP));
      assertEquals(8_297, group.storedCount(1 << 5, Blocks.GROUP));
      Block span = group.child(5);
      assertEquals(List.of(0b1111L << 16, 0b0110L << 16), List.of(span.may(), span.must()));
      assertEquals(~(0b1001L << 16), span.flat());
    }
  }

  @Test
  void aFewPortableContainersAreFoundWithoutOffsets() {
    Model model = Model.of(200_000, 5, 90, 100, 200, 70_000, 70_001, 140_000, 150_000);
    assertEquals(model, Model.read(Form.WRAPPED_PORTABLE_ROARING.make(model)));
  }
}
