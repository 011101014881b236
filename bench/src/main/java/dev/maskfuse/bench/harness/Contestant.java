package dev.maskfuse.bench.harness;

import java.util.List;

/**
 * One way to do some of a contest's works. It gets JVMs of its own, in which its works take turns.
 *
 * @param cold whether each work is timed on its first call and never again
 */
public record Contestant<D, W>(
    String name,
    List<W> works,
    Preparation<D, W> preparation,
    List<String> jvmFlags,
    boolean cold) {

  /** What a contestant does before the clock starts. */
  public interface Preparation<D, W> {
    Worker<W> prepare(D data) throws Exception;
  }

  public static <D, W> Contestant<D, W> of(
      String name, List<W> works, Preparation<D, W> preparation) {
    return new Contestant<>(name, works, preparation, List.of(), false);
  }

  public Contestant<D, W> withVectorModule() {
    return new Contestant<>(
        name, works, preparation, List.of("--add-modules=jdk.incubator.vector"), cold);
  }

  public Contestant<D, W> onFirstCall() {
    return new Contestant<>(name, works, preparation, jvmFlags, true);
  }
}
