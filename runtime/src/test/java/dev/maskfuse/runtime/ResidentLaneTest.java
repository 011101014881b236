package dev.maskfuse.runtime;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.format.MaskfuseFormat;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ResidentLaneTest {
  private static final List<Integer> LENGTHS = List.of(0, 1, 63, 64, 65, 4_097, 65_536, 70_001);
  private static final int ROWS = 1 << 18;

  @Test
  void holdsTheRowsThatItWasGivenAndSoDoesItsStoredForm() {
    Seeds.forEach(
        40,
        random -> {
          int length = Seeds.pick(random, LENGTHS);
          Plane valid =
              random.nextBoolean()
                  ? Plane.full(length)
                  : Form.any(Samples.model(length, random), random);
          int[] ints =
              LongStream.of(Columns.integers(length, 32, random)).mapToInt(x -> (int) x).toArray();
          for (ValueLane array :
              List.of(
                  IntLane.wrap(ints),
                  LongLane.wrap(Columns.integers(length, 64, random)),
                  DoubleLane.wrap(Columns.doubles(length, random)))) {
            ValueLane lane = array.withValidity(valid);
            List<Object> rows = Columns.rows(lane);
            assertEquals(rows, Columns.rows(Columns.resident(lane)));
            assertEquals(rows, Columns.rows(Columns.stored(lane)));
          }
        });
  }

  @Test
  void aLaneOfStringsDoesTooInEveryForm() {
    Seeds.forEach(
        40,
        random -> {
          String[] strings = Columns.strings(Seeds.pick(random, LENGTHS), random);
          Model valid = Samples.model(strings.length, random);
          StringLane lane = Columns.inAnyForm(strings, valid, random);
          LongPredicate known = valid.membership();
          List<String> rows =
              IntStream.range(0, strings.length)
                  .mapToObj(row -> known.test(row) ? strings[row] : null)
                  .toList();
          assertEquals(rows, Columns.rows(lane));
          assertEquals(rows, Columns.rows(StringLane.of(lane)));
          assertEquals(rows, Columns.rows(Columns.stored(lane)));
        });
  }

  @Test
  void sharesNothingThatCanChange() {
    int[] values = {0, 1, 0};
    long[] valid = {0b011};
    List<String> dictionary = new ArrayList<>(List.of("a", "b"));
    IntLane borrowed = IntLane.wrap(values).withValidity(Plane.wrap(valid, 3));
    StringLane strings = StringLane.wrap(borrowed, dictionary);
    List<Lane> copies =
        List.of(
            IntLane.of(borrowed),
            IntLane.of(IntLane.of(values).withValidity(Plane.wrap(valid, 3))),
            StringLane.of(strings));
    values[0] = 1;
    valid[0] = 0b101;
    dictionary.set(1, "c");
    assertEquals(Arrays.asList("c", null, "a"), Columns.rows(strings));
    assertEquals(
        List.of(
            Arrays.asList(0, 1, null), Arrays.asList(0, 1, null), Arrays.asList("a", "b", null)),
        copies.stream().map(Columns::rows).toList());
  }

  private static void assertBitsForARow(double most, IntToLongFunction value) {
    double bits =
        8.0 * LongLane.of(IntStream.range(0, ROWS).mapToLong(value).toArray()).sizeInBytes() / ROWS;
    assertTrue(most - 0.5 < bits && bits <= most, bits + " bits for a row");
  }

  @Test
  void eachShapeIsCompressedAsSuitsIt() {
    Random random = new Random(1);
    long[] few = random.longs(7).toArray();
    assertBitsForARow(0.1, row -> 7);
    assertBitsForARow(0.2, row -> few[row / 1_000 % 7]);
    assertBitsForARow(3.1, row -> few[random.nextInt(7)]);
    assertBitsForARow(12.1, row -> few[0] / 2 + random.nextInt(4_096));
    assertBitsForARow(16.1, row -> row);
    assertBitsForARow(64.1, row -> random.nextLong());
  }

  @Test
  void whatLiesUnderANullTakesNoRoom() {
    long[] values =
        IntStream.range(0, ROWS)
            .mapToLong(row -> row % 4_096 < 64 ? Long.MIN_VALUE + row : 1_000 + row % 2)
            .toArray();
    Plane valid = Form.BUILT.make(Model.ofRows(ROWS, row -> values[(int) row] > 0));
    assertTrue(LongLane.of(LongLane.wrap(values).withValidity(valid)).sizeInBytes() < ROWS / 7);
  }

  @Test
  void aCodeWithoutAnEntryNamesItsRow() {
    StringLane lane =
        StringLane.wrap(IntLane.wrap(new int[] {0, 2, -1, 1}), Arrays.asList("a", null));
    assertEquals("a", lane.get(0));
    assertRefused(IndexOutOfBoundsException.class, "Row 2 has the code -1", () -> lane.get(2));
    assertRefused(NullPointerException.class, "Row 3 has the code 1", () -> lane.get(3));
    assertRefused(
        IndexOutOfBoundsException.class, "Row 1 has the code 2", () -> StringLane.of(lane));
    assertEquals(
        Arrays.asList("a", null, null, null),
        Columns.rows(StringLane.of(lane.withValidity(Plane.builder(4).add(0).build()))));
  }

  @Test
  void aSurrogateWithoutItsPartnerIsHeldButNotStored() {
    StringLane lane = StringLane.of(new String[] {"a\ud83d"});
    assertEquals("a\ud83d", lane.get(0));
    assertRefused("surrogate", () -> MaskfuseFormat.write(lane));
  }
}
