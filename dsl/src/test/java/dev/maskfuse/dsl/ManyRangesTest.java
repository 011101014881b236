package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Enough ranges under one operator to be swept into one input. */
class ManyRangesTest {
  @Test
  void eachOperatorAgreesWithTheOracle() {
    Modes.forEach(
        300,
        random -> {
          long length = Samples.length(random);
          Model plane = Samples.model(length, random);
          int operator = random.nextInt(3);
          int negatedInTen = Seeds.pick(random, List.of(0, 5, 10));
          boolean wide = random.nextBoolean();
          List<Model> parts = new ArrayList<>();
          Mask mask = null;
          for (int i = random.nextInt(17, 60); i > 0; i--) {
            long lo = wide ? random.nextLong(length / 3 + 1) : random.nextLong(length + 1);
            long hi =
                wide
                    ? length - random.nextLong(length / 3 + 1)
                    : lo + random.nextLong(Math.min(length - lo, length / 40) + 1);
            boolean negated = random.nextInt(10) < negatedInTen;
            Model rows = Model.ofRange(length, new long[] {lo, hi});
            parts.add(Model.combine(List.of(rows), row -> rows.contains(row) != negated));
            Mask next = negated ? not(range(lo, hi)) : range(lo, hi);
            mask =
                mask == null
                    ? next
                    : operator == 0
                        ? mask.and(next)
                        : operator == 1 ? mask.or(next) : mask.xor(next);
          }
          Model combined =
              Model.combine(
                  parts,
                  row -> {
                    long in = parts.stream().filter(part -> part.contains(row)).count();
                    return operator == 0
                        ? in == parts.size()
                        : operator == 1 ? in > 0 : in % 2 == 1;
                  });
          // Under another operator, an AND of ranges does not become the bounds.
          Mask nested = where(Form.any(plane, random)).andNot(mask);
          Model expected =
              Model.combine(
                  List.of(plane, combined), row -> plane.contains(row) && !combined.contains(row));
          assertEquals(expected, Model.read(nested.keep()));
          assertEquals(expected.count(), nested.count());
          assertEquals(combined, Model.read(mask.and(Plane.full(length)).keep()));
        });
  }

  @Test
  void theyNeedALengthOnlyForTheirComplement() {
    Mask union =
        anyOf(
            LongStream.range(0, 40_000)
                .mapToObj(i -> range(100_000 * i, 100_000 * i + 3))
                .toList());
    assertEquals(120_000, union.count());
    assertThrows(IllegalStateException.class, () -> not(union).count());
    assertThrows(IndexOutOfBoundsException.class, () -> union.and(Plane.full(1_000_000)).count());
  }
}
