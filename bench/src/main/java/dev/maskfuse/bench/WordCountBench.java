package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** The runtime's own word count, with and without the vector module. */
public class WordCountBench extends Contest {
  /** The plane's length. */
  @Param({"8192", "1048576"})
  public int rows;

  private Plane plane = Plane.empty(0);

  @Override
  void prepare() {
    plane = Plane.wrap(new Random(1).longs(rows / 64).toArray(), rows);
  }

  @Benchmark
  @Fork(jvmArgsPrepend = VECTOR)
  public long maskfuse() {
    return plane.count();
  }

  @Benchmark
  public long withoutVectorModule() {
    return plane.count();
  }
}
