package dev.maskfuse.bench.harness;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;

/** Runs each contestant once on each of its works, in this JVM. Nothing is timed. */
public final class Agreement {
  private Agreement() {}

  /** Returns the digest of each work, on which all the contestants agree. */
  public static <D extends Serializable, W extends Enum<W>> Map<W, Long> check(
      Contest<D, W> contest, D data) throws Exception {
    Answers answers = new Answers();
    Map<W, Long> digests = new HashMap<>();
    for (Contestant<D, W> contestant : contest.contestants(data)) {
      Worker<W> worker = contestant.preparation().prepare(data);
      for (W work : contestant.works()) {
        long digest = contest.digest(worker.run(work));
        answers.check(contest.name(), work, contestant.name(), digest);
        digests.put(work, digest);
      }
    }
    return digests;
  }
}
