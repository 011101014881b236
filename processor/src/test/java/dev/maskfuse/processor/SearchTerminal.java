package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.testing.CursorCheck;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The terminals that go through the rows in an order of their own. */
enum SearchTerminal implements TerminalCheck {
  LAST_ROWS,
  CURSOR;

  @Override
  public List<String> methods(ProgramText program, int i) {
    return List.of(
        this == CURSOR
            ? program.method("RowCursor", "cursor" + i, "", "cursor()")
            : program.method(
                "int", "last" + i, ", long before, long[] out", "lastRowsInto(before, out)"));
  }

  @Override
  public void check(Trial trial) {
    Model expected = trial.expected();
    long before = Samples.row(expected.length(), trial.random());
    long[] out = new long[Seeds.pick(trial.random(), List.of(0, 1, 20, 700))];
    for (String className : Trial.CLASSES) {
      if (this == CURSOR) {
        CursorCheck.check(
            () -> assertInstanceOf(RowCursor.class, trial.call(className, "cursor")),
            expected,
            trial.random());
      } else {
        int size = assertInstanceOf(Integer.class, trial.call(className, "last", before, out));
        assertArrayEquals(
            last(expected.edges(), before, out.length), Arrays.copyOf(out, size), className);
      }
    }
  }

  private static long[] last(List<Long> edges, long before, int limit) {
    List<Long> rows = new ArrayList<>();
    for (int at = edges.size() - 2; at >= 0; at -= 2) {
      for (long row = Math.min(before, edges.get(at + 1)) - 1;
          row >= edges.get(at) && rows.size() < limit;
          row--) {
        rows.add(row);
      }
    }
    return rows.stream().mapToLong(row -> row).toArray();
  }
}
