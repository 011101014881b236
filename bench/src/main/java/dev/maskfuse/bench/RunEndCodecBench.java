package dev.maskfuse.bench;

import dev.maskfuse.runtime.RunEndBool;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Encodes and decodes, beside the least that any codec costs: a copy of the packed words. */
public class RunEndCodecBench extends RunEndContest {
  /** Whether to encode words or decode to them. */
  @Param({"encode", "decode"})
  public String work = "";

  @Benchmark
  public Object maskfuse() {
    return work.equals("encode") ? RunEndBool.encode(words, ROWS) : lane.toWords();
  }

  @Benchmark
  public long[] copy() {
    return words.clone();
  }
}
