package dev.maskfuse.runtime.address;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/**
 * The tests' own address map. The offsets of a fragment are cut into a few hundred cells, of one
 * row near both ends and around some edges, and of many rows between. A last cell stands for the
 * rows past every length, so it is set exactly in an open-ended fragment.
 */
final class MapModel {
  static final List<Long> FRAGMENTS = List.of(0L, 1L, 2L, 1L << 31, RowAddress.MAX_FRAGMENT);
  static final long[] CUTS =
      LongStream.of(0, 65_536, 1L << 20, 1L << 31, 1L << 32)
          .flatMap(edge -> LongStream.rangeClosed(edge - 70, edge + 70))
          .filter(cut -> cut >= 0 && cut <= 1L << 32)
          .toArray();
  static final int CELLS = CUTS.length - 1;

  final Map<Long, BitSet> cells = new TreeMap<>();

  MapModel() {
    FRAGMENTS.forEach(fragment -> cells.put(fragment, new BitSet()));
  }

  MapModel combine(MapModel other, BiConsumer<BitSet, BitSet> op) {
    MapModel result = new MapModel();
    result.cells.forEach(
        (fragment, bits) -> {
          bits.or(cells.get(fragment));
          op.accept(bits, other.cells.get(fragment));
          if (bits.get(0, CELLS).isEmpty()) {
            bits.clear();
          }
        });
    return result;
  }

  boolean isOpen(long fragment) {
    return cells.get(fragment).get(CELLS);
  }

  boolean isFull(long fragment) {
    return cells.get(fragment).cardinality() == CELLS + 1;
  }

  List<FragmentRun> runs(FragmentLengths lengths) {
    List<FragmentRun> runs = new ArrayList<>();
    cells.forEach(
        (fragment, bits) -> {
          for (int from = bits.nextSetBit(0); from >= 0 && from < CELLS; ) {
            int to = Math.min(CELLS, bits.nextClearBit(from));
            long end = Math.min(CUTS[to], lengths.length(fragment));
            if (CUTS[from] < end) {
              runs.add(new FragmentRun(fragment, CUTS[from], end));
            }
            from = bits.nextSetBit(to);
          }
        });
    return runs;
  }

  static long rows(List<FragmentRun> runs) {
    return runs.stream().mapToLong(run -> run.end() - run.start()).sum();
  }
}
