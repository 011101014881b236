package dev.maskfuse.runtime;

import static dev.maskfuse.testing.Allocations.assertBelow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.parallel.Parallel;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A small change copies no large plane, and a small part takes no large buffer. */
class CostTest {
  private static final int ROWS = 1 << 22;
  private static final Plane DENSE = Plane.of(new Random(1).longs(ROWS / 64).toArray(), ROWS);

  @Test
  void aBuilderThatGoesOnSharesItsLastResult() {
    Plane.Builder builder = Plane.builder(ROWS);
    DENSE.forEachRun(builder::addRun);
    builder.build();
    Random random = new Random(2);
    assertBelow(
        DENSE.sizeInBytes() / 4,
        () -> {
          int start = random.nextInt(ROWS - 99);
          builder.addRun(start, start + 99).build();
        });
  }

  @Test
  void eachResultOfABuilderHasTheRowsSoFar() {
    Seeds.forEach(
        60,
        random -> {
          long length = Seeds.pick(random, List.of(70L, 300_000L, 1L << 25, Plane.MAX_LENGTH));
          Plane.Builder builder = Plane.builder(length);
          List<Model> parts = new ArrayList<>();
          List<Model> expected = new ArrayList<>();
          List<Plane> results = new ArrayList<>();
          for (int i = 0; i < 4; i++) {
            parts.add(Samples.model(length, random));
            parts.get(i).forEachRun(builder::addRun);
            if (i > 0) {
              expected.add(
                  Model.combine(parts, row -> parts.stream().anyMatch(part -> part.contains(row))));
              results.add(builder.build());
            }
          }
          assertEquals(expected, results.stream().map(Model::read).toList());
          assertEquals(expected.get(2).count(), results.get(2).count());
        });
  }

  @Test
  void aSliceCopiesOnlyItsPartOfABorrowedBitmap() {
    BoolLane slice =
        BoolLane.constant(true, ROWS)
            .withValidity(Plane.wrap(DENSE.toRoaring(), ROWS))
            .slice(70, 170);
    assertBelow(40_000, () -> Operand.validity(slice, "slice").root());
  }

  @Test
  void runsMeetABorrowedBitmapWithoutABufferEach() {
    Plane.Builder rows = Plane.builder(ROWS);
    LongStream.range(0, 5_000).forEach(i -> rows.addRun(800 * i, 800 * i + 300));
    Plane keep = rows.build();
    BoolLane lane = BoolLane.constant(true, ROWS).withValidity(Plane.wrap(DENSE.toRoaring(), ROWS));
    assertBelow(10 * DENSE.sizeInBytes(), () -> lane.filter(keep));
    BoolLane runs = RunEndBool.encode(keep);
    assertBelow(40 * DENSE.sizeInBytes(), () -> lane.and(runs));
  }

  @Test
  void groupedTotalsTakeOneOutputForEachThread() {
    RowAddressMap map =
        RowAddressMap.of(LongStream.range(0, 5_000).map(f -> RowAddress.of(f, 0)).toArray());
    Set<long[]> outputs =
        Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));
    long[] counts = new long[5_000];
    Parallel.on(ForkJoinPool.commonPool(), 2)
        .over(map, fragment -> 1)
        .countBy(
            counts,
            (fragment, selected, totals) -> {
              outputs.add(totals);
              totals[(int) fragment] += selected.count();
            });
    assertTrue(outputs.size() <= 2, outputs.size() + " outputs");
    assertEquals(Set.of(1L), Set.copyOf(LongStream.of(counts).boxed().toList()));
  }
}
