package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PicksTest {
  private static final int CHUNK = Workspace.CHUNK;

  /** Returns the size of each loose list of some rows of the second tile. */
  private static List<Integer> looseSizes(long length, IntPredicate test) {
    Workspace space = Stretches.whole(4096, 8192);
    long[] words = Stretches.words(space, test);
    List<Integer> sizes = new ArrayList<>();
    for (Picks picks = space.picks.start(); picks.nextLoosely(words, length); ) {
      sizes.add(picks.size);
    }
    return sizes;
  }

  @Test
  void aChunkIsListedWholeFromThreeQuartersOfItsRows() {
    assertEquals(List.of(CHUNK, CHUNK), looseSizes(8192, row -> row % 4 > 0));
    assertEquals(List.of(CHUNK, 1535), looseSizes(8192, row -> row % 4 > 0 && row != 8191));
  }

  @Test
  void noRowIsListedPastTheLength() {
    assertEquals(List.of(CHUNK, CHUNK - 1), looseSizes(8191, row -> row < 8191));
  }

  @Test
  void pickedWordsAreListedByTheirOwnRowsAsManyAsFit() {
    Workspace space = Stretches.picked(0, 4 * 4096, 0x5555_5555L);
    long[] words = Stretches.words(space, row -> true);
    Picks picks = space.picks.start();
    assertTrue(picks.next(words));
    assertArrayEquals(
        Stretches.rows(space, words).limit(Picks.CAPACITY).asLongStream().toArray(),
        IntStream.range(0, picks.size).mapToLong(picks::row).toArray());
  }

  @Test
  void findingSetsNoBitPastTheList() {
    Workspace space = Stretches.whole(0, 4096);
    assertTrue(space.picks.start().next(Stretches.words(space, row -> row < 70)));
    long[] found = new long[2];
    space.picks.find(Stretches.words(space, row -> row != 65), found);
    assertArrayEquals(new long[] {-1L, 0b111101}, found);
  }

  @Test
  void aStretchOfPickedWordsEndsAtATileThatIsNotWanted() {
    Stretch stretch = Stretches.picked(0, 5 * 4096, 0b111).stretch.over(0b11001);
    assertTrue(stretch.next());
    assertEquals(List.of(0b1L, 0, 3), List.of(stretch.tiles, stretch.from, stretch.to));
    assertTrue(stretch.next());
    assertEquals(List.of(0b11000L, 9, 15), List.of(stretch.tiles, stretch.from, stretch.to));
    assertFalse(stretch.next());
  }
}
