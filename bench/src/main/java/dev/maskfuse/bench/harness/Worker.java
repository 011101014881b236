package dev.maskfuse.bench.harness;

/** A contestant that has its data, and is ready to be timed. */
public interface Worker<W> {
  Object run(W work) throws Exception;
}
