package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.borrowed;
import static dev.maskfuse.runtime.internal.sieve.Rig.resident;
import static dev.maskfuse.runtime.internal.sieve.Rig.valuesOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.sieve.KeyTest.Verdict;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** When sets, lookups and dictionaries build their tables, and what their bounds decide. */
class MembershipTest {
  private final Rig rig = new Rig();
  private final CriterionTree tree = rig.tree;
  private final Values ints = borrowed(TILE, row -> row);

  /** The keys 3 and 2,050, whose table one tile of rows repays exactly. */
  private final class Pair extends MemberTest {
    private int fills;

    Pair(Values tested) {
      super(rig.tree);
      values = tested;
      may = -1L;
    }

    @Override
    boolean contains(long key) {
      return key == 3 || key == 2_050;
    }

    @Override
    long fillingSteps() {
      return 8L * TILE;
    }

    @Override
    long tableBytes() {
      return 1;
    }

    @Override
    void fill() {
      fills++;
      table.fill(new long[] {3, 2_050}, 2);
    }
  }

  private SetTest set(Values values, long... keys) {
    return new SetTest(tree).of(values, keys, keys.length);
  }

  private LookupTest lookup(Plane plane) {
    return new LookupTest(tree).of(ints, (AbstractPlane) plane);
  }

  @Test
  void fillsOneTableWhenEnoughRowsRepayIt() {
    Pair pair = new Pair(ints);
    assertEquals(-1, pair.count(0, TILE / 2, rig.space));
    assertEquals(1, pair.count(0, TILE / 2, rig.space));
    assertEquals(2, pair.count(0, TILE, rig.space));
    assertEquals(1, pair.fills);
  }

  @Test
  void asksTheSetForGoodIfThereIsNoRoomForATable() {
    assertTrue(tree.reserve(64 << 20));
    Pair pair = new Pair(ints);
    rig.whole(TILE).check(pair, row -> true, pair::contains);
    assertEquals(0, pair.fills);
  }

  @Test
  void aTableTestsDenseKeysWhereTheyLieIfItCan() {
    rig.whole(TILE);
    for (Values values : List.of(ints, resident(TILE, row -> row))) {
      Pair pair = new Pair(values);
      assertEquals(Rig.Reading.IN_PLACE, rig.reading(pair, row -> true, pair::contains));
      assertEquals(Rig.Reading.PICKED, rig.reading(pair, row -> row % 64 < 4, pair::contains));
    }
    Values longs = valuesOf(LongLane.wrap(LongStream.range(0, TILE).toArray()));
    for (Values values : List.of(longs, resident(TILE, row -> row == 0 ? 100_000 : row))) {
      Pair pair = new Pair(values);
      assertEquals(Rig.Reading.AS_LONGS, rig.reading(pair, row -> true, pair::contains));
    }
  }

  @Test
  void slicesTestUpToSixteenIntervalsOfASetWithoutReadingRows() {
    Values sliced = resident(TILE, row -> row);
    rig.whole(TILE);
    for (int intervals : new int[] {2, 16, 17}) {
      IntPredicate member = key -> key < 10 * intervals && key % 10 < 7;
      long[] keys = IntStream.range(0, TILE).filter(member).asLongStream().toArray();
      assertEquals(
          intervals > 16 ? Rig.Reading.PICKED : Rig.Reading.IN_PLACE,
          rig.reading(tree.in(sliced, keys, keys.length), row -> row % 9 == 0, member));
    }
  }

  @Test
  void aSetDecidesABlockThatHasNoneOrAllOfItsKeys() {
    SetTest set = set(ints, 5, 6, 7, 9);
    for (long least = 3; least < 12; least++) {
      for (long greatest = least; greatest < 12; greatest++) {
        long members = LongStream.rangeClosed(least, greatest).filter(set::contains).count();
        assertEquals(
            members == 0 ? Verdict.NONE : members > greatest - least ? Verdict.ALL : Verdict.SOME,
            set.judge(least, greatest));
      }
    }
  }

  @Test
  void aTableIsPricedByTheSpreadAndTheNumberOfItsKeys() {
    SetTest set = set(ints, 50_000, 50_001, 150_000);
    assertEquals(KeyTable.steps(100_000, 3), set.fillingSteps());
    assertEquals(KeyTable.bytes(100_000, 3), set.tableBytes());
    LookupTest sparse = lookup(Plane.builder(1 << 30).addRun(5, 8).build());
    assertEquals(KeyTable.steps(1 << 30, 3), sparse.fillingSteps());
    assertEquals(KeyTable.bytes(1 << 30, 3), sparse.tableBytes());
    // Copying a plane's words takes at least a step for each, and less than one for each member.
    long steps = lookup(Plane.builder(1 << 20).addRun(5, 1 << 19).build()).fillingSteps();
    assertTrue(steps >= 1 << 14 && steps < 1 << 18);
  }

  @Test
  void aLookupCountsMembersOnlyForKeysWithinAQuarterOfItsPlane() {
    LookupTest lookup = lookup(Plane.builder(400).addRun(0, 200).build());
    assertEquals(Verdict.ALL, lookup.judge(10, 110));
    assertEquals(Verdict.SOME, lookup.judge(10, 111));
  }

  @Test
  void aLookupHasNoKeyOutsideItsPlane() {
    for (Form form : Form.values()) {
      LookupTest lookup = lookup(form.make(Model.ofRows(400, row -> row != 7)));
      assertEquals(Verdict.NONE, lookup.judge(400, 500), form.name());
      assertArrayEquals(
          new long[] {0, 399},
          LongStream.of(-1, 0, 7, 399, 400).filter(lookup::contains).toArray());
    }
  }

  /** Tests four words of rows that have code 0. */
  private void testFirstCode(EntryTest test) {
    long[] words = {-1L, -1L, -1L, -1L};
    test.test(new long[256], words, 0, 4, rig.space);
    assertEquals(-1L, words[3]);
  }

  @Test
  void aDictionaryGetsAnArrayOfAnswersOnceThereIsARowFor64Entries() {
    EntryTest test = new EntryTest(tree);
    for (int size : new int[] {64 * 256, 64 * 256 + 1}) {
      List<String> dictionary = Collections.nCopies(size, "");
      long bytes =
          Allocations.bytes(
              () -> {
                testFirstCode(test.of(ints, dictionary, String::isEmpty, true));
                test.clear();
              });
      assertEquals(size == 64 * 256, bytes > size);
    }
  }

  @Test
  void anEntryIsAskedAboutOnceEvenIfItsAnswerMovesToTheArray() {
    List<String> asked = new ArrayList<>();
    EntryTest test =
        new EntryTest(tree).of(ints, Collections.nCopies(64 * 300, "a"), asked::add, true);
    testFirstCode(test);
    testFirstCode(test);
    assertEquals(List.of("a"), asked);
  }

  @Test
  void onlyACodeWithoutAnEntryIsAFault() {
    Values codes = borrowed(TILE, row -> row == 70 ? 1 : 0);
    Leaf test = (Leaf) tree.entries(codes, List.of(""), String::isEmpty, true);
    rig.whole(TILE).select(test);
    long[] words = rig.rows(row -> true);
    test.siftFaults(words, TILE, rig.memory);
    assertArrayEquals(rig.rows(row -> row == 70), words);
  }
}
