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

  private static final String NEVER = "-Dmaskfuse.compile=never";

  /** What a contestant does before the clock starts. */
  public interface Preparation<D, W> {
    Worker<W> prepare(D data) throws Exception;
  }

  public static <D, W> Contestant<D, W> of(
      String name, List<W> works, Preparation<D, W> preparation) {
    return new Contestant<>(name, works, preparation, List.of(), false);
  }

  public Contestant<D, W> neverCompiled() {
    return withFlag(NEVER);
  }

  private Contestant<D, W> withFlag(String flag) {
    return new Contestant<>(name, works, preparation, List.of(flag), cold);
  }

  /** By convention, the names of those that build masks at run time start with the library's. */
  boolean compilesMasks() {
    return name.startsWith("maskfuse") && !jvmFlags.contains(NEVER);
  }

  public Contestant<D, W> onFirstCall() {
    return new Contestant<>(name, works, preparation, jvmFlags, true);
  }
}
