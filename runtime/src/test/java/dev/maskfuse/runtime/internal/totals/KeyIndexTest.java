package dev.maskfuse.runtime.internal.totals;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyIndexTest {
  private static final int CHUNK = Picks.CAPACITY;

  private static long[] allLive() {
    return LongStream.generate(() -> -1L).limit(Picks.WORDS).toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "1, 5, 0",
    "1, 5, 300",
    "1, 5, -300",
    "2, 9, 20",
    "1, 3000, 0",
    "2, 150, 0",
    "3, 40, 1"
  })
  void equalTuplesGetOneNumberHoweverTheirKeysAreSpread(int columns, int values, int drift) {
    Seeds.forEach(
        2,
        random -> {
          for (long stride : new long[] {1, 1_000, 0x0123_4567_89AB_CDEFL}) {
            KeyIndex index = new KeyIndex(columns);
            Map<List<Long>, Integer> known = new HashMap<>();
            for (int chunk = 0; chunk < 5; chunk++) {
              int count = chunk % 2 == 1 ? CHUNK : 1 + random.nextInt(300);
              long first = (long) chunk * drift;
              long[][] keys = new long[columns][];
              Arrays.setAll(
                  keys,
                  column ->
                      random
                          .longs(count, first, first + values)
                          .map(key -> key * stride)
                          .toArray());
              long[] live = random.longs(Picks.WORDS).toArray();
              int[] numbers = new int[count];
              index.number(keys, count, live, numbers);
              assertNumbers(index, known, keys, BitSet.valueOf(live), numbers);
            }
          }
        });
  }

  private static void assertNumbers(
      KeyIndex index, Map<List<Long>, Integer> known, long[][] keys, BitSet live, int[] numbers) {
    long[][] stored =
        IntStream.range(0, keys.length).mapToObj(index::column).toArray(long[][]::new);
    for (int j = 0; j < numbers.length; j++) {
      if (live.get(j)) {
        known.putIfAbsent(tuple(keys, j), numbers[j]);
        assertEquals(known.get(tuple(keys, j)), numbers[j]);
        assertEquals(tuple(keys, j), tuple(stored, numbers[j] - 1));
      } else {
        assertEquals(0, numbers[j]);
      }
    }
    assertEquals(known.size(), index.size());
  }

  private static List<Long> tuple(long[][] columns, int j) {
    return Arrays.stream(columns).map(column -> column[j]).toList();
  }

  /** Returns the bytes that numbering some chunks of one column takes, beyond an empty index. */
  private static long bytes(long[]... chunks) {
    long[] live = allLive();
    int[] numbers = new int[CHUNK];
    List<KeyIndex> indexes = new ArrayList<>();
    IntStream.range(0, 4).forEach(run -> indexes.add(new KeyIndex(1)));
    return Allocations.bytes(
        () -> {
          KeyIndex index = indexes.remove(0);
          for (long[] chunk : chunks) {
            index.number(new long[][] {chunk}, chunk.length, live, numbers);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 100", "1000000000000, 100", "-1000000000000, 100"})
  void keysInANarrowRangeTakeOnlyASmallArray(long least, int distance) {
    long bytes = bytes(new long[] {least, least + distance});
    assertTrue(bytes < 1_000, bytes + " bytes");
  }

  @Test
  void keysThatCreepAlongSeldomNeedANewArray() {
    for (long step : new long[] {10, -10}) {
      long bytes =
          bytes(
              LongStream.range(0, 200)
                  .mapToObj(i -> new long[] {5_000 + step * i})
                  .toArray(long[][]::new));
      assertTrue(bytes < 80_000, bytes + " bytes");
    }
  }

  @Test
  void aFewKeysFarApartTakeNoLargeArray() {
    long bytes = bytes(new long[] {0, 1 << 20}, new long[] {Long.MIN_VALUE, Long.MAX_VALUE});
    assertTrue(bytes < 16L * CHUNK, bytes + " bytes");
  }

  @Test
  void aNewLayoutKeepsEveryNumber() {
    for (long[] keys :
        new long[][] {
          {0, 1_000, 0}, {0, 1_000, -600, 5_000, 1_000, -600}, {-100, -99, 150, 400, -100}
        }) {
      KeyIndex index = new KeyIndex(1);
      Map<List<Long>, Integer> known = new HashMap<>();
      for (long key : keys) {
        long[][] chunk = {{key}};
        int[] numbers = new int[1];
        index.number(chunk, 1, allLive(), numbers);
        assertNumbers(index, known, chunk, BitSet.valueOf(allLive()), numbers);
      }
    }
  }

  @Test
  void anArrayThatIsOutgrownGetsAboutTwiceTheRoomThatItNeeds() {
    long bytes = bytes(new long[] {0}, new long[] {10_000});
    assertTrue(bytes < 3 * 10_000 * Integer.BYTES, bytes + " bytes");
  }

  @Test
  void anArrayReachesAKeyOnEitherSideOfItsMargins() {
    for (long key = -5; key < 200; key++) {
      KeyIndex index = new KeyIndex(1);
      Map<List<Long>, Integer> known = new HashMap<>();
      for (long[][] chunk : new long[][][] {{{12, 172}}, {{key, 12}}}) {
        int[] numbers = new int[2];
        index.number(chunk, 2, allLive(), numbers);
        assertNumbers(index, known, chunk, BitSet.valueOf(allLive()), numbers);
      }
    }
  }
}
