package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.testing.Buffers;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random predicates and aggregates, called directly, against the oracle. */
class RandomLanesTest {
  private static final List<Integer> LENGTHS = List.of(0, 1, 63, 64, 65, 700, 1_317, 4_096, 9_001);

  private static final List<Integer> LONG_LENGTHS = List.of(65_536, 70_001, 140_000, 270_000);

  @Test
  void eachPredicateAgreesWithTheOracle() {
    Modes.forEach(
        Seeds.costly(240), random -> checkPredicates(Seeds.pick(random, LENGTHS), random));
    Modes.forEach(8, random -> checkPredicates(70_001, random));
  }

  @Test
  void aggregatesOfRandomMasksAgreeWithTheOracle() {
    Modes.forEach(
        Seeds.costly(240), random -> checkAggregates(Seeds.pick(random, LENGTHS), random));
  }

  @Test
  void aggregatesCarryOnAcrossSpans() {
    Modes.forEach(4, random -> checkAggregates(270_000, random));
  }

  @Test
  @Tag("slow")
  void bothHoldOverManyZones() {
    Modes.forEach(200, random -> checkPredicates(Seeds.pick(random, LONG_LENGTHS), random));
    Modes.forEach(200, random -> checkAggregates(Seeds.pick(random, LONG_LENGTHS), random));
  }

  /** These are counted and summed in one loop, without bits. */
  @Test
  void predicatesOnBorrowedIntsAgreeWithTheOracle() {
    Modes.forEach(
        Seeds.costly(60),
        random -> {
          int length = Seeds.pick(random, List.of(4_096, 13_000, 70_001));
          boolean plain = random.nextBoolean();
          List<RandomTable.Column<IntLane, Long>> columns =
              Stream.generate(() -> borrowed(length, plain, random)).limit(5).toList();
          RandomConditions conditions = new RandomConditions(new RandomTable(0, random), random);
          long[] range =
              random.nextBoolean() ? new long[] {0, length} : Samples.range(length, random);
          Judged all =
              Judged.of(Masks.range(range[0], range[1]), row -> range[0] <= row && row < range[1]);
          for (RandomTable.Column<IntLane, Long> column : columns) {
            long[] rows = LongStream.range(0, length).filter(all::selects).toArray();
            assertEquals(rows.length, all.mask().count());
            assertEquals(
                LongStream.of(rows).map(columns.get(4).value()::apply).sum(),
                all.mask().sum(columns.get(4).lane()));
            all = all.and(conditions.interval(column));
            Judged member = conditions.member(column);
            assertEquals(
                LongStream.range(0, length).filter(member::selects).count(), member.mask().count());
          }
        });
  }

  /** Plain columns are whole arrays of any ints, on which few intervals are selective. */
  private static RandomTable.Column<IntLane, Long> borrowed(
      int length, boolean plain, Random random) {
    int skip = plain ? 0 : random.nextInt(2);
    int[] values =
        plain
            ? random.ints(skip + length).toArray()
            : LongStream.of(Columns.integers(skip + length, 32, random))
                .mapToInt(x -> (int) x)
                .toArray();
    IntLane lane = IntLane.wrap(values, skip, skip + length);
    return new RandomTable.Column<>(
        !plain && random.nextInt(4) == 0 ? (IntLane) Buffers.copyOf(lane) : lane,
        row -> (long) values[skip + (int) row],
        row -> true);
  }

  private static void checkPredicates(int length, Random random) {
    RandomConditions conditions = new RandomConditions(new RandomTable(length, random), random);
    Model candidates = Samples.model(length, random);
    LongPredicate isCandidate = candidates.membership();
    Mask among = Masks.where(Form.BUILT.make(candidates));
    for (int i = 0; i < 12; i++) {
      Judged rows = conditions.next();
      assertEquals(
          Model.ofRows(length, rows::selects),
          Model.read(rows.mask().keep()),
          rows.mask()::toString);
      assertEquals(
          Model.ofRows(length, row -> isCandidate.test(row) && rows.truth().applyAsInt(row) < 0),
          Model.read(among.andNot(rows.mask()).keep()),
          rows.mask()::toString);
    }
  }

  private static void checkAggregates(int length, Random random) {
    RandomTable table = new RandomTable(length, random);
    Model model = Samples.model(length, random);
    List<Judged> leaves = new ArrayList<>();
    leaves.add(Judged.of(Masks.where(Form.any(model, random)), model.membership()));
    for (int more = random.nextInt(5); more > 0; more--) {
      leaves.add(new RandomConditions(table, random).next());
    }
    Judged judged = Judged.over(leaves, random);
    Model expected = Model.ofRows(length, judged::selects);
    assertEquals(expected.count(), judged.mask().count());
    BoolLane kept = judged.mask().keepLane();
    assertEquals(expected, Model.read(Masks.where(kept).keep()));
    assertEquals(Model.ofRows(length, judged.not()::selects), Model.read(Masks.not(kept).keep()));
    for (LaneCheck terminal : LaneCheck.values()) {
      terminal.check(judged.mask(), expected.rows(), table, random);
    }
  }
}
