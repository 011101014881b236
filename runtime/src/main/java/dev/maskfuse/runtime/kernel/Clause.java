package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.sieve.Criterion;

/**
 * A predicate, or a combination of them, in a {@link Sieve}. It is used up by becoming the operand
 * of another, unless it is {@link #shared}.
 */
public abstract sealed class Clause permits Criterion {
  /** Only the runtime implements clauses. */
  protected Clause() {}

  /** Returns the rows that pass both. */
  public abstract Clause and(Clause other);

  /** Returns the rows that pass either. */
  public final Clause or(Clause other) {
    return not().and(other.not()).not();
  }

  /** Returns the rows that pass exactly one. */
  public abstract Clause xor(Clause other);

  /** Returns the rows that fail. */
  public abstract Clause not();

  /** Returns the same rows as a clause that may be used many times, and is computed once. */
  public abstract Clause shared();
}
