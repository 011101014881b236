package dev.maskfuse.runtime.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The threads of a call: the caller's, and up to {@code threads - 1} of an executor's. */
record Workers(Executor executor, int threads) {
  /** Runs pieces until one returns true or throws, and does what the lowest such piece did. */
  boolean any(int pieces, IntPredicate piece) {
    if (threads == 1 || pieces <= 1) {
      return IntStream.range(0, pieces).anyMatch(piece);
    }
    Job job = new Job(pieces, piece);
    try {
      offer(job, Math.min(threads, pieces) - 1);
      job.run();
    } finally {
      job.close();
    }
    return job.outcome();
  }

  void forEach(int pieces, IntConsumer piece) {
    any(
        pieces,
        i -> {
          piece.accept(i);
          return false;
        });
  }

  /** Returns the pieces' results, in order. */
  <T> List<T> map(int pieces, IntFunction<T> piece) {
    List<T> results = new ArrayList<>(Collections.nCopies(pieces, null));
    forEach(pieces, i -> results.set(i, Objects.requireNonNull(piece.apply(i), "query's result")));
    return results;
  }

  private void offer(Job job, int tasks) {
    try {
      for (int i = 0; i < tasks && job.hasPieces(); i++) {
        executor.execute(job);
      }
    } catch (RejectedExecutionException refused) {
      // The calling thread takes whatever the accepted tasks do not.
    }
  }
}
