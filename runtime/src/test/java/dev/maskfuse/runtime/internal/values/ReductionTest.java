package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.testing.Seeds;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReductionTest {
  /** Has one key in each tile, and notes in which tiles it is asked for each extreme. */
  private static final class Recording extends Zone {
    private final long[] ofTiles = {5, 1, 3, 9, 7, 2, 8};
    private long askedLeast;
    private long askedGreatest;

    @Override
    public long key(long row) {
      return ofTiles[(int) (row >>> Blocks.SPAN)];
    }

    @Override
    public void read(long row, int count, long[] keys, Workspace space) {
      Arrays.fill(keys, 0, count, key(row));
    }

    @Override
    void gather(Picks picks, long[] keys, Workspace space) {
      throw new AssertionError("An extreme that is found in place needs no keys");
    }

    @Override
    boolean extreme(
        Stretch stretch, long[] words, boolean greatest, KeyRange range, Workspace space) {
      askedLeast |= greatest ? 0 : stretch.tiles;
      askedGreatest |= greatest ? stretch.tiles : 0;
      return true;
    }

    @Override
    long sizeInBytes() {
      return 0;
    }
  }

  /** Returns the tiles that are asked for their least key, and those for their greatest. */
  private static List<Long> asked(boolean greatest, long... seen) {
    Recording zone = new Recording();
    Workspace space = Stretches.whole(0, 7 * 4096);
    Reduction reduction = new Reduction(space);
    reduction.range.offer(seen, seen.length);
    Values values = Values.zoned(new Zone[] {zone}, 7 * 4096, false, space);
    reduction.extendTo(greatest, values, false, Words.ONES);
    return List.of(zone.askedLeast, zone.askedGreatest);
  }

  @Test
  void everyTileIsAskedForTheOneExtremeUntilAKeyHasBeenSeen() {
    assertEquals(List.of(0b1111111L, 0L), asked(false));
    assertEquals(List.of(0L, 0b1111111L), asked(true));
  }

  @Test
  void laterOnlyTilesWhoseBoundsPassTheExtremeSoFarAreAsked() {
    assertEquals(List.of(0b0100010L, 0L), asked(false, 3, 7));
    assertEquals(List.of(0L, 0b1001000L), asked(true, 3, 7));
  }

  @Test
  void anIntegerSumIsExactBeyondALong() {
    Seeds.forEach(
        10,
        random -> {
          long[] values = random.longs(50).toArray();
          IntegerSum sum = new IntegerSum();
          sum.add(values, values.length);
          BigInteger expected = BigInteger.ZERO;
          for (long value : values) {
            int times = random.nextInt(Zone.ROWS + 1);
            sum.add(value, times);
            expected =
                expected.add(BigInteger.valueOf(value).multiply(BigInteger.valueOf(times + 1L)));
          }
          assertEquals(
              expected,
              BigInteger.valueOf(sum.wraps()).shiftLeft(64).add(BigInteger.valueOf(sum.wrapped())));
        });
  }
}
