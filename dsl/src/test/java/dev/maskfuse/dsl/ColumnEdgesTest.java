package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.isNotNull;
import static dev.maskfuse.dsl.Masks.isNull;
import static dev.maskfuse.dsl.Masks.lookup;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.matches;
import static dev.maskfuse.dsl.Masks.ne;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.startsWith;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.testing.Allocations;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Faults that other engines have shipped with strings and zones, and masks of very many predicates.
 */
class ColumnEdgesTest {
  private static void assertRows(Mask mask, long... rows) {
    for (Mode mode : List.of(Mode.NEVER, Mode.ALWAYS)) {
      Modes.in(
          mode,
          () -> {
            LongStream.Builder found = LongStream.builder();
            mask.forEachRow(found);
            assertArrayEquals(rows, found.build().toArray(), mask::toString);
          });
    }
  }

  @SuppressWarnings("JdkObsolete") // A dictionary need not have random access.
  private static List<StringLane> bothForms(String... strings) {
    return List.of(
        StringLane.of(strings),
        StringLane.wrap(
            IntLane.wrap(IntStream.range(0, strings.length).toArray()),
            new LinkedList<>(List.of(strings))));
  }

  @Test
  void aDictionaryMayRepeatAValue() {
    assertRows(
        eq(StringLane.wrap(IntLane.wrap(new int[] {0, 2, 1}), List.of("a", "b", "a")), "a"), 0, 1);
  }

  @Test
  void stringsAreOrderedByCodePoint() {
    bothForms("\uff5e", "\ud83d\ude00").forEach(x -> assertRows(lt(x, "\ud83d\ude00"), 0));
    for (StringLane x : bothForms("\ud83d", "\ud83dz", "\uff5e", "\ud83d\ude00")) {
      assertRows(lt(x, "\uff5e"), 0, 1);
      assertRows(startsWith(x, "\ud83d"), 0, 1);
      assertRows(startsWith(x, ""), 0, 1, 2, 3);
    }
  }

  @Test
  void aZoneMayHoldTheLimitsOfItsType() {
    assertRows(gt(LongLane.of(new long[] {Long.MIN_VALUE, Long.MAX_VALUE}), 0), 1);
    assertRows(gt(IntLane.of(new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE}), 0), 1);
  }

  @Test
  void aZonesBoundsAllowForNaNAndNulls() {
    DoubleLane x =
        DoubleLane.of(
            DoubleLane.wrap(new double[] {1, Double.NaN, 1})
                .withValidity(Plane.builder(3).addRun(0, 2).build()));
    assertRows(ge(x, 1), 0);
    assertRows(ne(x, 1), 1);
    assertRows(ne(x, x), 1);
    assertRows(eq(DoubleLane.of(new double[] {0.0}), DoubleLane.of(new double[] {-0.0})), 0);
  }

  @Test
  void everyKindOfLaneHasNulls() {
    Plane valid = Plane.builder(2).add(1).build();
    for (Lane lane :
        List.of(
            BoolLane.constant(false, 2).withValidity(valid),
            LongLane.of(new long[2]).withValidity(valid),
            StringLane.of(new String[] {null, ""}))) {
      assertRows(isNull(lane), 0);
      assertRows(isNotNull(lane), 1);
      assertRows(not(isNotNull(lane)), 0);
    }
  }

  @Test
  void badArgumentsAreRefusedAtOnce() {
    StringLane lane = StringLane.of(new String[] {"a"});
    assertRefused(NullPointerException.class, "value", () -> eq(lane, null));
    assertRefused(NullPointerException.class, "values[1]", () -> in(lane, "a", null));
    assertRefused(NullPointerException.class, "max", () -> between(lane, "a", null));
    assertRefused(NullPointerException.class, "prefix", () -> startsWith(lane, null));
    assertRefused(NullPointerException.class, "predicate", () -> matches(lane, null));
    assertRefused(
        "lane1 has 1 rows and lane2 has 2",
        lt(IntLane.of(new int[1]), LongLane.of(new long[2]))::count);
  }

  @Test
  void textShowsStringsAsLiteralsAndEqualitiesAsIn() {
    StringLane lane = StringLane.of(new String[] {"a"});
    IntLane ints = IntLane.of(new int[1]);
    Mask mask =
        eq(lane, "a\"\n\u2028\\").or(eq(lane, "\u00e9")).and(lt(ints, ints)).and(isNotNull(ints));
    assertEquals(
        "eq(lane1, \"a\\\"\\n\\u2028\\\\\").or(eq(lane1, \"\u00e9\")).and(lt(lane2, lane2)).and(isNotNull(lane2))",
        mask.toString());
    assertTrue(
        mask.explain().contains("in(lane1, \"a\\\"\\n\\u2028\\\\\", \"\u00e9\")"), mask.explain());
  }

  @Test
  @Timeout(30)
  void predicatesMayBeVeryManyAndNestDeeply() {
    int length = 5_000;
    IntLane x = IntLane.of(IntStream.range(0, length).toArray());
    assertEquals(
        length / 2,
        anyOf(IntStream.range(0, 20_000).mapToObj(k -> eq(x, 2L * k)).toList()).count());
    assertEquals(
        length / 2,
        anyOf(IntStream.range(0, 5_000).mapToObj(k -> between(x, 4L * k, 4 * k + 1)).toList())
            .count());
    Mask chain = eq(x, 0);
    for (int k = 1; k < 4_000; k++) {
      chain = chain.or(eq(x, k)).and(ne(x, k / 2 * 2L));
    }
    assertEquals(2_000, chain.count());
  }

  @Test
  @Tag("large")
  void tablesOfKeysAreBounded() {
    IntLane x = IntLane.wrap(IntStream.range(0, 4096).toArray());
    Mask many =
        anyOf(
            IntStream.range(0, 1_000)
                .mapToObj(k -> in(x, k, k + 7, k + 200_000).and(ge(x, k)))
                .toList());
    Allocations.assertBelow(100 << 20, () -> assertEquals(1_007, many.count()));
    IntLane zeros = IntLane.wrapBytes(ByteBuffer.allocate(1 << 24));
    Mask wide = lookup(zeros, Plane.builder(1L << 32).addRun(0, 3_000_000).build());
    Allocations.assertBelow(20 << 20, () -> assertEquals(1 << 24, wide.count()));
  }

  @Test
  void aPageDoesNotPayForAWholeDictionary() {
    int[] codes = new int[1 << 20];
    Mask mask = eq(StringLane.wrap(IntLane.wrap(codes), Collections.nCopies(30_000_000, "a")), "a");
    Allocations.assertBelow(10 << 20, () -> assertEquals(10, mask.rowsInto(0, new long[10])));
    assertEquals(1 << 20, mask.count());
  }

  @Test
  void theUsersPredicateRunsAfterAGuardThatRejectsLittle() {
    IntLane codes = IntLane.wrap(IntStream.range(0, 200_000).map(row -> row % 1000).toArray());
    StringLane lane =
        StringLane.wrap(codes, IntStream.range(0, 1000).mapToObj(Integer::toString).toList());
    Set<String> asked = new HashSet<>();
    assertEquals(0, matches(lane, entry -> !asked.add(entry)).and(ne(codes, 0)).count());
    assertEquals(999, asked.size());
  }

  @Test
  void whatNullsHideIsNotStored() {
    Plane first = Plane.builder(2).add(0).build();
    assertArrayEquals(
        MaskfuseFormat.write(StringLane.of(new String[] {"a", null})),
        MaskfuseFormat.write(StringLane.of(new String[] {"a", "\ud83d"}).withValidity(first)));
    assertArrayEquals(
        MaskfuseFormat.write(IntLane.of(new int[] {1, 77}).withValidity(first)),
        MaskfuseFormat.write(IntLane.of(new int[] {1, 99}).withValidity(first)));
  }

  @Test
  void nothingHoldsALaneAfterItsCall() {
    List<WeakReference<?>> given = call();
    System.gc();
    given.forEach(reference -> assertNull(reference.get()));
  }

  private static List<WeakReference<?>> call() {
    int[] values = new Random(1).ints(10_000, 0, 50).toArray();
    IntLane lane = IntLane.wrap(values);
    List<String> dictionary = new ArrayList<>(Collections.nCopies(50, "a"));
    Plane plane = Plane.wrap(new long[200], 10_000);
    assertTrue(gt(lane, 3).sum(lane) > 0);
    assertTrue(
        anyOf(
                    plane,
                    lookup(lane, plane),
                    lt(lane, lane),
                    in(lane, 1, 5),
                    matches(StringLane.wrap(lane, dictionary), dictionary::contains))
                .count()
            > 0);
    return Stream.of(values, dictionary, plane).<WeakReference<?>>map(WeakReference::new).toList();
  }
}
