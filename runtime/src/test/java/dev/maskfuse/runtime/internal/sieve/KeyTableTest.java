package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.borrowed;
import static dev.maskfuse.runtime.internal.sieve.Rig.resident;
import static dev.maskfuse.runtime.internal.sieve.Rig.wordsOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.testing.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A table answers as a search of its keys would, in each form and by each way of asking. */
class KeyTableTest {
  private static final int CHUNK = Workspace.CHUNK;
  private static final int MAX_BYTES = 1 << 18;

  private final Rig rig = new Rig();

  private static long[] spread(long first, long distance, int size) {
    return LongStream.range(0, size).map(k -> first + distance * k / (size - 1)).toArray();
  }

  private static KeyTable filled(long... keys) {
    KeyTable table = new KeyTable();
    table.fill(keys, keys.length);
    return table;
  }

  private static long[] allRows() {
    return wordsOf(CHUNK, row -> true);
  }

  /** Asks about a chunk of keys from one on, twice each way, since misses change the loop. */
  private void assertMembers(Supplier<KeyTable> tables, long from, LongPredicate member) {
    long[] probes = LongStream.range(from, from + CHUNK).toArray();
    long[] expected = wordsOf(CHUNK, row -> member.test(probes[row]));
    long[] words = allRows();
    KeyTable table = tables.get();
    table.test(probes, new int[CHUNK], words, 0, words.length);
    assertArrayEquals(expected, words);
    if (!table.takesInts()) {
      return;
    }
    Zone ints = new IntArray(IntStream.range(-67, CHUNK).map(i -> (int) from + i).toArray(), 3);
    for (int pass = 0; pass < 2; pass++) {
      words = allRows();
      table.test(ints, 64, CHUNK, words, 0, rig.space);
      assertArrayEquals(expected, words);
    }
    table = tables.get();
    for (int pass = 0; pass < 2; pass++) {
      assertEquals(LongStream.of(probes).filter(member).count(), table.count(ints, 64, rig.space));
    }
  }

  @Test
  void findsItsKeysAndNoneInItsMarginsOrBeyond() {
    for (long distance : new long[] {999, MAX_BYTES + 63, 1 << 24}) {
      long[] keys = spread(50_000, distance, 300);
      for (long from : new long[] {-9_000, -1_000, distance - 1_000, distance + 7_000}) {
        assertMembers(
            () -> filled(keys), 50_000 + from, key -> Arrays.binarySearch(keys, key) >= 0);
      }
    }
  }

  @Test
  void takesThePartOfAPlaneBelowALimit() {
    AbstractPlane plane =
        (AbstractPlane) Plane.builder(1 << 19).addRun(3, 70).addRun(900, 300_100).build();
    for (int limit : new int[] {1_000, 300_032}) {
      Supplier<KeyTable> tables =
          () -> {
            KeyTable table = new KeyTable();
            table.fill(plane, limit);
            return table;
          };
      for (long from : new long[] {-500, limit - 500}) {
        assertMembers(tables, from, key -> key >= 0 && key < limit && plane.has(key));
      }
    }
  }

  @Test
  void forgetsTheKeysThatItHadBefore() {
    KeyTable table = filled(0, 5, MAX_BYTES);
    table.fill(new long[] {0, 6, MAX_BYTES}, 3);
    assertMembers(() -> table, -100, key -> key == 0 || key == 6);
  }

  @Test
  void findsHashedKeysThatCollideInTheLastSlot() {
    KeyTable table = new KeyTable();
    for (int first = 0; first < 2_000; first++) {
      long[] keys = spread(first, 1L << 40, 7);
      table.fill(keys, keys.length);
      long[] words = {0x7F};
      table.test(Arrays.copyOf(keys, 64), new int[64], words, 0, 1);
      assertEquals(0x7F, words[0]);
    }
  }

  @Test
  void takesIntsOnlyIfItIsDirectAndLiesAmongThem() {
    long top = Integer.MAX_VALUE;
    assertTrue(filled(top - 300_000, top - 1).takesInts());
    assertFalse(filled(top - 300_000, top).takesInts());
    assertFalse(filled(Integer.MIN_VALUE, Integer.MIN_VALUE + 2).takesInts());
    assertFalse(filled(0, 1 << 24).takesInts());
  }

  @Test
  void readsIntsInPlaceUntilMoreThanOneIn128LieOutside() {
    for (int strays : new int[] {16, 17}) {
      Zone zone = borrowed(CHUNK, row -> row < strays ? 1 << 30 : 5).zone(0);
      KeyTable testing = filled(5, 7);
      List<Runnable> ways = new ArrayList<>();
      ways.add(() -> testing.test(zone, 0, CHUNK, allRows(), 0, rig.space));
      for (KeyTable counting : List.of(filled(5, 7), filled(5, 300_000))) {
        ways.add(() -> assertEquals(CHUNK - strays, counting.count(zone, 0, rig.space)));
      }
      for (Runnable way : ways) {
        assertEquals(Rig.Reading.IN_PLACE, rig.reading(way));
        assertEquals(strays > 16 ? Rig.Reading.AS_INTS : Rig.Reading.IN_PLACE, rig.reading(way));
      }
    }
  }

  @Test
  void aZoneTestsItsOwnKeysOnlyIfTheBytesCoverItsBounds() {
    Stretch stretch = rig.whole(TILE).space.stretch.over(1);
    assertTrue(stretch.next());
    for (int least : new int[] {20_000, -20_000}) {
      Zone zone = resident(TILE, row -> least + row % 100).zone(0);
      KeyTable table = filled(least, least + 99);
      // The hundred keys lie in the middle of the smallest table.
      long first = least + 50L - 8_192;
      long last = least + 49L + 8_192;
      long[] edges = {Long.MIN_VALUE, first - 1, first, least, last, last + 1, Long.MAX_VALUE};
      for (int lo = 0; lo < 4; lo++) {
        for (int hi = 4; hi < edges.length; hi++) {
          long[] words = rig.rows(row -> true);
          boolean covered = edges[lo] >= first && edges[hi] <= last;
          assertEquals(covered, table.test(zone, edges[lo], edges[hi], stretch, words, rig.space));
          assertArrayEquals(rig.rows(row -> !covered || row % 100 == 0 || row % 100 == 99), words);
        }
      }
      long[] none = new long[64];
      assertTrue(table.test(zone, least, least, stretch, none, rig.space));
      assertFalse(table.test(new IntArray(new int[0], 0), least, least, stretch, none, rig.space));
      assertFalse(
          filled(least, least + 300_000).test(zone, least, least + 99, stretch, none, rig.space));
    }
  }

  @Test
  void isDirectUpToAMillionBitsOr512ForEachKey() {
    assertTrue(KeyTable.suitsDirect(0, 1));
    assertTrue(KeyTable.suitsDirect(1 << 20, 2));
    assertFalse(KeyTable.suitsDirect((1 << 20) + 1, 2));
    assertTrue(KeyTable.suitsDirect(5_120_000, 10_000));
    assertFalse(KeyTable.suitsDirect(5_120_001, 10_000));
    assertFalse(KeyTable.suitsDirect(-1, 2));
    assertFalse(KeyTable.takesWords(MAX_BYTES - 1, 2));
    assertTrue(KeyTable.takesWords(MAX_BYTES, 2));
    assertFalse(KeyTable.takesWords(1 << 24, 2));
  }

  @Test
  void fillingTakesAStepForEachKeyAndSomeForClearing() {
    for (long distance : new long[] {1_000, MAX_BYTES - 1, MAX_BYTES, 1 << 20}) {
      long steps = KeyTable.steps(distance, 100);
      assertTrue(steps > 100 && steps <= 100 + distance / 8, "distance " + distance);
    }
    assertTrue(KeyTable.steps(MAX_BYTES, 100) < KeyTable.steps(MAX_BYTES - 1, 100));
    assertEquals(KeyTable.steps(1L << 30, 100), KeyTable.steps(1L << 50, 100));
  }

  @Test
  void estimatesTheBytesThatItAllocates() {
    for (long distance : new long[] {2_000, 100_000, MAX_BYTES, 1 << 20, 1L << 40}) {
      long[] keys = spread(1 << 24, distance, 1_024);
      long bytes = Allocations.bytes(() -> filled(keys));
      assertEquals((double) KeyTable.bytes(distance, keys.length), (double) bytes, 1_000);
    }
  }

  @Test
  void takesBitsOnceBytesWouldLeaveNoMargin() {
    assertTrue(Allocations.bytes(() -> filled(1, MAX_BYTES - 128)) > MAX_BYTES);
    Allocations.assertBelow(MAX_BYTES / 4, () -> filled(1, MAX_BYTES - 127));
  }

  private static long bytesToRefill(long[] keys) {
    KeyTable table = new KeyTable();
    return Allocations.bytes(
        () -> {
          table.fill(keys, keys.length);
          table.trim();
        });
  }

  @Test
  void keepsOnlyArraysOfUpTo16KilobytesBetweenCalls() {
    assertTrue(bytesToRefill(spread(0, 1_000, 10)) < 100);
    assertTrue(bytesToRefill(spread(0, 1L << 40, 1_023)) < 100);
    assertTrue(bytesToRefill(spread(0, 20_000, 10)) > 20_000);
    assertTrue(bytesToRefill(spread(0, 1L << 40, 1_024)) > 65_536);
  }
}
