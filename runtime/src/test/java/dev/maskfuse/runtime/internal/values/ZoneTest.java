package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.testing.Seeds;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Holds every storage to the keys that it was made from. */
class ZoneTest {
  private static void forEachStorage(BiConsumer<StoredKeys, Random> check) {
    Seeds.forEach(1, random -> StoredKeys.all(random).forEach(s -> check.accept(s, random)));
  }

  /** Returns a whole batch from the zone's start, one from a later tile, and a picked one. */
  private static List<Workspace> batches(StoredKeys stored) {
    return List.of(
        Stretches.whole(stored.start(), stored.end()),
        Stretches.whole(stored.end() - 4196, stored.end()),
        Stretches.picked(stored.start(), stored.end(), 0x8000_0100_0000_0033L));
  }

  @Test
  void everyStorageReadsItsKeysAlikeInEveryWay() {
    forEachStorage(
        (stored, random) -> {
          checkReads(stored, stored.start() + 128, 1000);
          checkReads(stored, stored.end() - 100, 100);
          checkGathering(stored, random);
          checkWithin(stored, stored.start() + 192);
          checkBounds(stored, stored.start(), 4096);
          checkBounds(stored, stored.end() - 100, 100);
          checkBounds(stored, stored.end() - 100, 70);
        });
  }

  private static long[] keys(StoredKeys stored, int row, int count) {
    return IntStream.range(row, row + count).mapToLong(stored::key).toArray();
  }

  private static void checkReads(StoredKeys stored, int row, int count) {
    Workspace space = new Workspace();
    long[] expected = keys(stored, row, count);
    long[] wide = new long[64 * Words.needed(count)];
    stored.zone().read(row, count, wide, space);
    assertArrayEquals(expected, Arrays.copyOf(wide, count), stored.name());
    assertArrayEquals(
        expected,
        LongStream.range(row, (long) row + count).map(stored.zone()::key).toArray(),
        stored.name());
    if (Arrays.stream(expected).allMatch(key -> key == (int) key)) {
      int[] narrow = new int[count];
      stored.zone().read(row, count, narrow, space);
      assertArrayEquals(expected, Arrays.stream(narrow).asLongStream().toArray(), stored.name());
    }
  }

  private static void checkGathering(StoredKeys stored, Random random) {
    Workspace space = Stretches.whole(stored.start() + 4096, stored.end());
    long[] words = Stretches.words(space, row -> random.nextInt(row % 8192 < 4096 ? 99 : 3) == 0);
    for (Picks picks = space.picks.start(); picks.next(words); ) {
      long[] keys = new long[picks.size];
      Arrays.fill(keys, -1L);
      stored.zone().gather(picks, keys, space);
      assertArrayEquals(
          IntStream.range(0, picks.size).mapToLong(j -> stored.key((int) picks.row(j))).toArray(),
          keys,
          stored.name());
    }
  }

  private static void checkWithin(StoredKeys stored, int row) {
    for (int end = 0; end <= 64; end += 8) {
      long min = Math.min(stored.key(row + end), stored.key(row + 64));
      long max = Math.max(stored.key(row + end), stored.key(row + 64));
      long expected = 0;
      for (int i = 0; i < 64; i++) {
        expected |= stored.key(row + i) >= min && stored.key(row + i) <= max ? 1L << i : 0;
      }
      assertEquals(expected, stored.zone().within(row, min, max), stored.name());
    }
  }

  private static void checkBounds(StoredKeys stored, int row, int count) {
    KeyRange range = new KeyRange();
    stored.zone().bound(row, count, range, new Workspace());
    LongSummaryStatistics expected = Arrays.stream(keys(stored, row, count)).summaryStatistics();
    assertEquals(expected.getMin(), range.least, stored.name());
    assertEquals(expected.getMax(), range.greatest, stored.name());
  }

  @Test
  void theJobsThatAStorageDoesInPlaceAgreeWithItsKeys() {
    forEachStorage(
        (stored, random) -> {
          Zone zone = stored.zone();
          boolean compressed = zone instanceof SlicedZone || zone instanceof RunZone;
          assertEquals(compressed, zone.intervalsPerRead() > 0, stored.name());
          if (compressed || zone instanceof IntArray || zone instanceof LongArray) {
            for (Workspace space : batches(stored)) {
              checkTotals(stored, space, Stretches.words(space, row -> random.nextInt(8) == 0));
              if (compressed) {
                checkIntervals(stored, space, random);
              }
              if (space.stretch.consecutive) {
                checkLookUp(stored, space);
              }
            }
          }
        });
  }

  private static void checkIntervals(StoredKeys stored, Workspace space, Random random) {
    for (int round = 0; round < 4; round++) {
      long one = stored.key(random.nextInt(stored.start(), stored.end()));
      long other = stored.key(random.nextInt(stored.start(), stored.end()));
      long min = round == 0 ? Long.MIN_VALUE : Math.min(one, other);
      long max = round == 1 ? Long.MAX_VALUE : Math.max(one, other);
      long[] words = Stretches.words(space, row -> row % 5 > 0);
      stored.zone().between(space.stretch, words, min, max, space);
      assertArrayEquals(
          Stretches.words(
              space, row -> row % 5 > 0 && stored.key(row) >= min && stored.key(row) <= max),
          words,
          stored.name());
    }
  }

  /** The table has the keys of the candidates, and lacks those on both sides of them. */
  private static void checkLookUp(StoredKeys stored, Workspace space) {
    byte[] table = {1, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1};
    long first = stored.key(stored.start()) - 5;
    IntPredicate inTable = row -> stored.key(row) >= first && stored.key(row) < first + 11;
    long[] words = Stretches.words(space, inTable);
    boolean done = stored.zone().lookUp(space.stretch, words, table, first, space);
    assertEquals(stored.zone() instanceof SlicedZone, done, stored.name());
    assertArrayEquals(
        Stretches.words(
            space, inTable.and(row -> !done || table[(int) (stored.key(row) - first)] == 1)),
        words,
        stored.name());
  }

  private static void checkTotals(StoredKeys stored, Workspace space, long[] words) {
    Zone zone = stored.zone();
    long[] keys = Stretches.rows(space, words).mapToLong(stored::key).toArray();
    IntegerSum sum = new IntegerSum();
    boolean hasManyEntries = zone instanceof SlicedZone sliced && sliced.dictionary.limit() > 32;
    assertEquals(!hasManyEntries, zone.sum(space.stretch, words, sum, space), stored.name());
    assertEquals(hasManyEntries ? 0 : Arrays.stream(keys).sum(), sum.wrapped(), stored.name());

    if (zone instanceof SlicedZone) {
      KeyRange range = new KeyRange();
      assertTrue(zone.extreme(space.stretch, words, false, range, space));
      assertTrue(zone.extreme(space.stretch, words, true, range, space));
      assertEquals(Arrays.stream(keys).min().orElseThrow(), range.least, stored.name());
      assertEquals(Arrays.stream(keys).max().orElseThrow(), range.greatest, stored.name());
    }
  }

  @Test
  void everyIntervalFindsItsEntriesInADictionaryOfAnySize() {
    Workspace space = Stretches.whole(0, 64);
    for (int size = 1; size <= 9; size++) {
      long[] entries = LongStream.range(0, size).map(code -> 2 * code).toArray();
      long[] codes = LongStream.range(0, 64).map(row -> row % entries.length).toArray();
      Zone zone = new SlicedZone(Slices.of(codes, 64, 4), 0, LongBuffer.wrap(entries));
      for (long min : LongStream.rangeClosed(-1, 2L * size).toArray()) {
        for (long max : LongStream.rangeClosed(min, 2L * size).toArray()) {
          long[] words = {-1L};
          zone.between(space.stretch, words, min, max, space);
          assertArrayEquals(
              Stretches.words(space, row -> 2 * codes[row] >= min && 2 * codes[row] <= max), words);
        }
      }
    }
  }
}
