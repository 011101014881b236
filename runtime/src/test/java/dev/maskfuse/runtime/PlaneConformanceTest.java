package dev.maskfuse.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Bitmaps;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.roaringbitmap.RoaringBitmap;

/** Holds every form of plane to the model. */
class PlaneConformanceTest {
  private static void forEachSample(Form form, BiConsumer<Model, Random> check) {
    Seeds.forEach(
        150,
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          if (form.suits(model)) {
            check.accept(model, random);
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void answersAsTheModelDoes(Form form) {
    forEachSample(
        form,
        (model, random) -> {
          Plane plane = form.make(model);
          long count = model.count();
          assertEquals(model, Model.read(plane));
          assertEquals(count, plane.count());
          for (int i = 0; i < 20; i++) {
            long row = Samples.row(model.length(), random);
            assertEquals(model.count(0, row), plane.rank(row));
            if (row < model.length()) {
              assertEquals(model.contains(row), plane.contains(row));
            }
            if (count > 0) {
              long k = Samples.row(count - 1, random);
              assertTrue(model.contains(plane.select(k)));
              assertEquals(k, model.count(0, plane.select(k)));
            }
          }
          assertThrows(IndexOutOfBoundsException.class, () -> plane.select(count));
          assertThrows(IndexOutOfBoundsException.class, () -> plane.select(-1));
          assertThrows(IndexOutOfBoundsException.class, () -> plane.rank(model.length() + 1));
          assertThrows(IndexOutOfBoundsException.class, () -> plane.rank(-1));
          assertThrows(IndexOutOfBoundsException.class, () -> plane.contains(model.length()));
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"BUILT", "WRAPPED"})
  void convertsToRoaring(Form form) {
    forEachSample(
        form,
        (model, random) -> {
          RoaringBitmap bitmap = form.make(model).toRoaring();
          Bitmaps.assertValid(bitmap);
          assertTrue(model.toRoaring().equals(bitmap));
        });
  }

  @ParameterizedTest
  @EnumSource
  void equalsByContent(Form form) {
    forEachSample(
        form,
        (model, random) -> {
          Plane plane = form.make(model);
          Plane built = Form.BUILT.make(model);
          assertEquals(built, plane);
          assertEquals(plane, built);
          assertEquals(built.hashCode(), plane.hashCode());
          if (model.length() > 0) {
            RoaringBitmap other = model.toRoaring();
            other.flip((int) Samples.row(model.length() - 1, random));
            assertNotEquals(plane, Plane.of(other, model.length()));
          }
        });
  }

  @Test
  void builderTakesRunsInAnyOrderAndStaysUsable() {
    Seeds.forEach(
        100,
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          List<long[]> pieces = new ArrayList<>();
          model.forEachRun(
              (start, end) -> {
                long cut = random.nextLong(start, end);
                pieces.add(new long[] {start, cut + random.nextInt(2)});
                pieces.add(new long[] {cut, end});
              });
          Collections.shuffle(pieces, random);
          Plane.Builder builder = Plane.builder(model.length());
          pieces.subList(0, pieces.size() / 2).forEach(run -> builder.addRun(run[0], run[1]));
          Plane half = builder.build();
          Model halfBefore = Model.read(half);
          pieces
              .subList(pieces.size() / 2, pieces.size())
              .forEach(run -> builder.addRun(run[0], run[1]));
          assertEquals(model, Model.read(builder.build()));
          assertEquals(halfBefore, Model.read(half));
        });
  }
}
