package dev.maskfuse.runtime.parallel;

import java.util.Objects;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One call's pieces, handed out in ascending order to every thread that runs this. So when a piece
 * ends the job, all lower ones have started, and the lowest to end it is the one at which a single
 * thread would have stopped.
 */
final class Job implements Runnable {
  private static final int NONE = Integer.MAX_VALUE;

  private final ReentrantLock lock = new ReentrantLock();
  private final Condition idle = lock.newCondition();
  private final int pieces;

  /** Dropped on closing, so that a task that is still queued keeps no operand alive. */
  private volatile @Nullable IntPredicate work;

  private volatile int next;
  private int running;
  private int endedBy = NONE;
  private @Nullable Throwable failure;

  /** Takes the work of each piece, which returns whether to end the job. */
  Job(int pieces, IntPredicate work) {
    this.pieces = pieces;
    this.work = work;
  }

  boolean hasPieces() {
    return next < pieces;
  }

  @Override
  public void run() {
    for (int piece = take(); piece != NONE; piece = take()) {
      boolean ends = true;
      Throwable thrown = null;
      try {
        ends = Objects.requireNonNull(work).test(piece);
      } catch (Throwable e) {
        thrown = e;
      }
      finish(piece, ends, thrown);
    }
  }

  private int take() {
    lock.lock();
    try {
      int piece = next;
      if (piece == pieces) {
        return NONE;
      }
      next = piece + 1;
      running++;
      return piece;
    } finally {
      lock.unlock();
    }
  }

  private void finish(int piece, boolean ends, @Nullable Throwable thrown) {
    lock.lock();
    try {
      if (ends && piece < endedBy) {
        next = pieces;
        endedBy = piece;
        failure = thrown;
      }
      if (--running == 0) {
        idle.signal();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Hands out no more pieces, and waits for those that are running. */
  void close() {
    lock.lock();
    try {
      next = pieces;
      while (running > 0) {
        idle.awaitUninterruptibly();
      }
      work = null;
    } finally {
      lock.unlock();
    }
  }

  /**
   * Returns whether a piece ended the closed job, or throws what that piece threw: even a checked
   * exception, which other JVM languages let a function throw.
   */
  @SuppressWarnings("unchecked")
  <E extends Throwable> boolean outcome() throws E {
    if (failure != null) {
      throw (E) failure;
    }
    return endedBy != NONE;
  }
}
