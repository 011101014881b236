package dev.maskfuse.dsl.cache;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.dsl.term.Key;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CacheTest {
  /** Four entries of so many nodes fill the cache. */
  private static final int QUARTER = (1 << 15) - 16;

  @BeforeEach
  @AfterEach
  void empty() {
    Cache.clear();
  }

  private static Key key(int number) {
    return new Key(new int[] {-1, number}, 2);
  }

  private static Cache.Entry put(Key key, int nodes) {
    return Cache.put(new Cache.Keyed(key, nodes) {});
  }

  private static List<Integer> held() {
    return IntStream.range(0, 9).filter(i -> Cache.get(key(i)) != null).boxed().toList();
  }

  @Test
  void theOldestEntryThatIsNotInUseMakesRoom() {
    List<Cache.Entry> first = IntStream.range(0, 4).mapToObj(i -> put(key(i), QUARTER)).toList();
    assertSame(first.get(1), put(key(1), QUARTER));
    assertEquals(List.of(0, 1, 2, 3), held());
    first.get(0).touch();
    put(key(4), QUARTER);
    assertEquals(List.of(0, 2, 3, 4), held());
    put(key(5), 2 * QUARTER);
    assertEquals(List.of(0, 4, 5), held());
  }

  @Test
  void whatWouldTakeOverHalfOfItIsNotHeld() {
    put(key(0), 2 * QUARTER + 16);
    put(key(1), 2 * QUARTER + 17);
    assertEquals(List.of(0), held());
    for (int size : new int[] {4_080, 4_081}) {
      Key key = new Key(new int[size], size);
      assertEquals(size == 4_080, put(key, 1).equals(Cache.get(key)));
    }
  }

  @Test
  void aModeIsReadAsPeopleTypeIt() {
    assertEquals(Mode.ALWAYS, Mode.parse(" Always "));
    assertRefused("must be never, auto or always, not \"on\"", () -> Mode.parse("on"));
  }
}
