package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.internal.bits.Aligner;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.RunAlgebra;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;

/** ANDs bits, keeping constants and runs as they are. */
final class Intersect {
  private Intersect() {}

  static Bits of(Bits a, Bits b) {
    if (b instanceof ConstantBits constant) {
      return constant.value() ? a : b;
    }
    if (a instanceof ConstantBits constant) {
      return constant.value() ? b : a;
    }
    if (a instanceof RunBits left && b instanceof RunBits right) {
      RunEncoder both = new RunEncoder();
      RunAlgebra.and(list(left), list(right)).forEach(0, a.length(), both::addRun);
      return both.build(a.length());
    }
    return b instanceof PlaneBits packed ? withPacked(a, packed) : withPacked(b, (PlaneBits) a);
  }

  static PlaneBits withPacked(Bits outer, PlaneBits packed) {
    PlaneBits inner = packed.seekable();
    TreeBuilder tree = new TreeBuilder(outer.length());
    Aligner both = new Aligner(tree);
    outer.read(
        0,
        outer.length(),
        new RowSink() {
          @Override
          public void addRun(long start, long end) {
            inner.read(start, end, both);
          }

          @Override
          public void addWord(long row, long word) {
            both.addWord(row, word & inner.word(row));
          }
        });
    both.finish();
    return new PlaneBits(tree.build());
  }

  private static RunList list(RunBits bits) {
    RunList runs = new RunList();
    bits.forEachRun(0, bits.length(), runs::add);
    return runs;
  }
}
