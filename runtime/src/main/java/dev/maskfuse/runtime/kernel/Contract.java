package dev.maskfuse.runtime.kernel;

/** The version of the kernel contract. */
public final class Contract {
  /** Rises whenever the contract gains something that a kernel may call. */
  public static final int VERSION = 2;

  private Contract() {}

  /**
   * Checks that this runtime offers what a generated class was compiled against.
   *
   * @throws IllegalStateException if the class needs a newer runtime
   */
  public static void require(int version) {
    if (version > VERSION) {
      throw new IllegalStateException(
          ("These kernels need version %s of the kernel contract, but this maskfuse-runtime has"
                  + " version %s. Use a runtime at least as new as the processor.")
              .formatted(version, VERSION));
    }
  }
}
