package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.BlockWalk;
import dev.maskfuse.testing.CursorCheck;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** The terminals that read no lane, each held to the oracle's rows. */
enum SetCheck {
  COUNT,
  ANY,
  AT_LEAST,
  ALL,
  ALL_IN,
  COUNT_EACH,
  KEEP,
  KEEP_INTO,
  FOR_EACH_RUN,
  FOR_EACH_ROW,
  ROWS_INTO,
  OFFSETS_INTO,
  LAST_ROWS_INTO,
  CURSOR;

  private static final List<Integer> PAGES = List.of(1, 64, 100, 9_000);

  /** Returns whether the terminal can be checked on so many rows. */
  boolean suits(Model expected) {
    return expected.isSmall() || (this != KEEP_INTO && this != FOR_EACH_ROW);
  }

  void check(Mask mask, Model expected, Random random) {
    long count = expected.count();
    long[] ends = Samples.range(expected.length(), random);
    switch (this) {
      case COUNT -> assertEquals(count, mask.count());
      case ANY -> assertEquals(count > 0, mask.any());
      case AT_LEAST -> {
        assertTrue(mask.atLeast(count));
        assertFalse(mask.atLeast(count + 1));
      }
      case ALL -> assertEquals(count == expected.length(), mask.all());
      case ALL_IN ->
          assertEquals(
              expected.count(ends[0], ends[1]) == ends[1] - ends[0], mask.allIn(ends[0], ends[1]));
      case COUNT_EACH -> {
        Plane facet = Form.any(Model.ofRange(expected.length(), ends), random);
        long[] counts = {-1};
        mask.countEach(new Plane[] {facet}, counts);
        assertEquals(expected.count(ends[0], ends[1]), counts[0]);
      }
      case KEEP -> {
        Plane kept = mask.keep();
        assertEquals(expected, Model.read(kept));
        BlockWalk.assertExact(expected, kept, random);
      }
      case KEEP_INTO -> {
        long[] words = random.longs(expected.toWords().length).toArray();
        mask.keepInto(words);
        assertArrayEquals(expected.toWords(), words);
      }
      case FOR_EACH_RUN -> {
        List<Long> edges = new ArrayList<>();
        mask.forEachRun((start, end) -> edges.addAll(List.of(start, end)));
        assertEquals(expected, new Model(expected.length(), edges));
      }
      case FOR_EACH_ROW -> {
        LongStream.Builder rows = LongStream.builder();
        mask.forEachRow(rows);
        assertArrayEquals(expected.rows(), rows.build().toArray());
      }
      case ROWS_INTO, OFFSETS_INTO -> checkPage(mask, expected, random);
      case LAST_ROWS_INTO -> checkLastPage(mask, expected, random);
      case CURSOR -> CursorCheck.check(mask::cursor, expected, random);
    }
  }

  private void checkPage(Mask mask, Model expected, Random random) {
    long from = Samples.row(expected.length(), random);
    int size = Seeds.pick(random, PAGES);
    List<Long> rows = new ArrayList<>();
    expected.forEachRun(
        (start, end) -> {
          for (long row = Math.max(from, start); row < end && rows.size() < size; row++) {
            rows.add(row);
          }
        });
    if (this == ROWS_INTO) {
      long[] page = new long[size];
      assertEquals(rows, Arrays.stream(page, 0, mask.rowsInto(from, page)).boxed().toList());
    } else {
      int[] offsets = new int[size];
      assertEquals(
          rows.stream().filter(row -> row - from <= Integer.MAX_VALUE).toList(),
          Arrays.stream(offsets, 0, mask.offsetsInto(from, offsets))
              .mapToObj(i -> from + i)
              .toList());
    }
  }

  private static void checkLastPage(Mask mask, Model expected, Random random) {
    long before = Samples.row(expected.length(), random);
    long[] page = new long[Seeds.pick(random, PAGES)];
    List<Long> rows = new ArrayList<>();
    List<Long> edges = expected.edges();
    for (int i = edges.size() - 2; i >= 0; i -= 2) {
      long row = Math.min(before, edges.get(i + 1));
      while (--row >= edges.get(i) && rows.size() < page.length) {
        rows.add(row);
      }
    }
    assertEquals(rows, Arrays.stream(page, 0, mask.lastRowsInto(before, page)).boxed().toList());
  }
}
