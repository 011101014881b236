package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.Values;
import java.util.stream.LongStream;

/** Tests for a key that is a member of a plane. */
final class LookupTest extends MemberTest {
  private static final AbstractPlane NO_PLANE = (AbstractPlane) Plane.empty(0);

  private AbstractPlane allowed = NO_PLANE;

  /** The keys below this can be members, and are ints. */
  private long limit;

  /** At least as many as the members among those. */
  private long members;

  LookupTest(CriterionTree tree) {
    super(tree);
  }

  LookupTest of(Values tested, AbstractPlane plane) {
    values = tested;
    allowed = plane;
    limit = Math.min(plane.length(), 1L << 31);
    if (tested.bounds != null) {
      limit = Math.min(limit, Math.max(1, tested.bounds.greatest() + 1));
    }
    members = plane.counted() != 0 ? plane.storedCount(0, limit) : limit;
    return this;
  }

  /** Counting takes longer than it saves unless a block's keys are close together. */
  @Override
  Verdict judge(long least, long greatest) {
    long lo = Math.max(0, least);
    long hi = Math.min(limit, greatest + 1);
    if (lo >= hi) {
      return Verdict.NONE;
    }
    if (allowed.counted() == 0 || 4 * (hi - lo) > limit + 4) {
      return Verdict.SOME;
    }
    long inside = allowed.storedCount(lo, hi);
    return inside == 0 ? Verdict.NONE : inside - 1 == greatest - least ? Verdict.ALL : Verdict.SOME;
  }

  @Override
  boolean contains(long key) {
    return key >= 0 && key < limit && allowed.has(key);
  }

  @Override
  long fillingSteps() {
    return KeyTable.takesWords(limit, members) ? limit / 8 : KeyTable.steps(limit, members);
  }

  @Override
  long tableBytes() {
    return KeyTable.bytes(limit, members);
  }

  @Override
  void fill() {
    if (KeyTable.suitsDirect(limit, members)) {
      table.fill(allowed, (int) limit);
      return;
    }
    LongList keys = new LongList();
    allowed.forEachRun(
        (start, end) -> LongStream.range(start, Math.min(end, limit)).forEach(keys::add));
    table.fill(keys.array(), keys.size());
  }

  @Override
  void clear() {
    super.clear();
    allowed = NO_PLANE;
  }
}
