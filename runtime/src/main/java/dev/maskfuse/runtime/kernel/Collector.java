package dev.maskfuse.runtime.kernel;

/**
 * A terminal that keeps its state in an object, which belongs to one call. A walk passes it each
 * batch that may have rows, in order.
 */
public abstract sealed class Collector permits Aggregator, Search {
  Collector() {}

  /** Takes those of some rows of a batch that lie within the bounds. */
  public abstract void add(Batch batch, long[] words);

  /** Takes those that also pass a sieve. */
  public void add(Batch batch, Sieve sieve, long[] words) {
    add(batch, sieve.keep(batch, words));
  }
}
