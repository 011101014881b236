package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.dsl.term.Term;
import dev.maskfuse.runtime.Plane;
import java.util.List;

/** Combines many ranges by sorting their ends, and noting how many cover each stretch between. */
final class RangeSweep {
  private RangeSweep() {}

  /** Returns the AND, OR or XOR of some checked ranges. */
  static Plane rows(Op operator, List<Term.Range> ranges, long length) {
    long[] starts = ranges.stream().mapToLong(Term.Range::lo).sorted().toArray();
    long[] ends = ranges.stream().mapToLong(Term.Range::hi).sorted().toArray();
    Plane.Builder rows = Plane.builder(length);
    long from = 0;
    for (int started = 0, ended = 0; ended < ends.length; ) {
      int covering = started - ended;
      boolean selected =
          operator == Op.XOR
              ? covering % 2 == 1
              : covering >= (operator == Op.OR ? 1 : ends.length);
      boolean starting = started < starts.length && starts[started] <= ends[ended];
      long to = starting ? starts[started++] : ends[ended++];
      if (selected && from < to) {
        rows.addRun(from, to);
      }
      from = to;
    }
    return rows.build();
  }
}
