package dev.maskfuse.runtime.address;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds maps of every variant to the model, through random sequences of operations. */
class MapConformanceTest {
  @Test
  void operationSequencesMatchTheModelAndLeaveEarlierValuesAlone() {
    Seeds.forEach(
        150,
        random -> {
          List<RandomMap> maps =
              new ArrayList<>(List.of(RandomMap.of(random), RandomMap.of(random)));
          for (int step = 0; step < 4; step++) {
            RandomMap a = Seeds.pick(random, maps);
            RandomMap b = Seeds.pick(random, maps);
            maps.add(
                switch (random.nextInt(4)) {
                  case 0 ->
                      new RandomMap(
                          a.map().and(b.map()), a.model().combine(b.model(), BitSet::and));
                  case 1 ->
                      new RandomMap(a.map().or(b.map()), a.model().combine(b.model(), BitSet::or));
                  default ->
                      new RandomMap(
                          a.map().andNot(b.map()), a.model().combine(b.model(), BitSet::andNot));
                });
            for (int i = 0; i < 3; i++) {
              Seeds.pick(random, maps).change(random);
            }
          }
          maps.forEach(pair -> check(pair, random));
        });
  }

  private static void check(RandomMap pair, Random random) {
    RowAddressMap map = pair.map();
    MapModel model = pair.model();
    long length =
        random.nextBoolean() ? Plane.MAX_LENGTH : MapModel.CUTS[random.nextInt(MapModel.CELLS)];
    FragmentLengths lengths = fragment -> fragment == 1 ? length / 2 : length;
    List<FragmentRun> expected = model.runs(lengths);
    assertEquals(expected, runs(map, lengths));
    assertEquals(expected, drain(map.runs(lengths)));
    assertEquals(expected, drain(map.resolve(lengths).runs()));
    assertEquals(MapModel.rows(expected), map.count(lengths));
    assertEquals(MapModel.FRAGMENTS.stream().anyMatch(model::isOpen), map.count().isEmpty());

    RowAddressMap partial = map.copy();
    for (long fragment : MapModel.FRAGMENTS) {
      Optional<RowSelection> selection = map.selection(fragment);
      assertEquals(model.cells.get(fragment).isEmpty(), selection.isEmpty());
      assertEquals(model.isFull(fragment), selection.orElse(null) instanceof RowSelection.Full);
      assertEquals(model.isOpen(fragment), selection.filter(RowSelection::isOpenEnded).isPresent());
      for (int cell = 0; cell < MapModel.CELLS; cell++) {
        assertEquals(
            pair.modelContains(fragment, cell),
            map.contains(RowAddress.of(fragment, MapModel.CUTS[cell])));
      }
      List<FragmentRun> planeRuns = new ArrayList<>();
      map.toPlane(fragment, lengths.length(fragment))
          .forEachRun((start, end) -> planeRuns.add(new FragmentRun(fragment, start, end)));
      assertEquals(expected.stream().filter(run -> run.fragment() == fragment).toList(), planeRuns);
      partial.canonicalizeToPartial(fragment);
    }
    assertEquals(map, partial);
    assertEquals(map.hashCode(), partial.hashCode());

    LongStream.Builder addresses = LongStream.builder();
    map.forEachAddress(fragment -> 70, addresses);
    long[] first70 =
        model.runs(fragment -> 70).stream()
            .flatMapToLong(
                run -> LongStream.range(run.start(), run.end()).map(o -> run.fragment() << 32 | o))
            .toArray();
    assertArrayEquals(first70, addresses.build().toArray());
    assertEquals(
        LongStream.of(first70).boxed().toList(), drain(map.resolve(fragment -> 70).addresses()));
  }

  @Test
  void selectionsOfPlanesAndBitmapsKeepTheirRows() {
    Seeds.forEach(
        120,
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          RowSelection fromPlane = RowSelection.of(Form.any(model, random));
          RowSelection fromBitmap = RowSelection.of(model.toRoaring());
          assertEquals(fromBitmap, fromPlane);
          assertEquals(model, Model.read(fromPlane.toPlane(model.length())));

          RowAddressMap rest = new RowAddressMap();
          rest.insertFragment(7);
          RowAddressMap taken = new RowAddressMap();
          taken.put(7, random.nextBoolean() ? fromBitmap : fromPlane);
          long length = Samples.row(model.length(), random);
          Plane others = rest.andNot(taken).toPlane(7, length);
          assertEquals(length - model.count(0, length), others.count());
          others.forEachRun(
              (start, end) -> assertFalse(model.contains(start) || model.contains(end - 1)));
        });
  }

  @Test
  void masksFollowBooleanAndSqlLogic() {
    Seeds.forEach(
        60,
        random -> {
          List<RandomMap> lists = Stream.generate(() -> RandomMap.of(random)).limit(4).toList();
          boolean aBlocks = random.nextBoolean();
          boolean bBlocks = random.nextBoolean();
          NullableRowAddressMask a = nullable(aBlocks, lists.get(0), lists.get(1));
          NullableRowAddressMask b = nullable(bBlocks, lists.get(2), lists.get(3));
          NullableRowAddressMask and = a.and(b);
          NullableRowAddressMask or = a.or(b);
          RowAddressMask either = a.dropNulls().or(b.dropNulls().not());
          assertEquals(aBlocks || !bBlocks, either.blockList().isPresent());
          for (long fragment : MapModel.FRAGMENTS) {
            for (int cell = 0; cell < MapModel.CELLS; cell++) {
              long address = RowAddress.of(fragment, MapModel.CUTS[cell]);
              int x = truth(aBlocks, lists.get(0), lists.get(1), fragment, cell);
              int y = truth(bBlocks, lists.get(2), lists.get(3), fragment, cell);
              assertEquals(-x, truth(a.not(), address));
              assertEquals(Math.min(x, y), truth(and, address));
              assertEquals(Math.max(x, y), truth(or, address));
              assertEquals(x == 1 || y != 1, either.contains(address));
            }
          }
        });
  }

  private static NullableRowAddressMask nullable(boolean blocks, RandomMap list, RandomMap nulls) {
    return blocks
        ? NullableRowAddressMask.block(list.map(), nulls.map())
        : NullableRowAddressMask.allow(list.map(), nulls.map());
  }

  /** False, null and true are -1, 0 and 1, so that AND is min and OR is max. */
  private static int truth(
      boolean blocks, RandomMap list, RandomMap nulls, long fragment, int cell) {
    return nulls.modelContains(fragment, cell)
        ? 0
        : list.modelContains(fragment, cell) != blocks ? 1 : -1;
  }

  private static int truth(NullableRowAddressMask mask, long address) {
    return mask.isNull(address) ? 0 : mask.contains(address) ? 1 : -1;
  }

  static List<FragmentRun> runs(RowAddressMap map, FragmentLengths lengths) {
    List<FragmentRun> runs = new ArrayList<>();
    map.forEachRun(
        lengths, (fragment, start, end) -> runs.add(new FragmentRun(fragment, start, end)));
    return runs;
  }

  static <T> List<T> drain(Iterator<T> iterator) {
    List<T> all = new ArrayList<>();
    iterator.forEachRemaining(all::add);
    return all;
  }
}
