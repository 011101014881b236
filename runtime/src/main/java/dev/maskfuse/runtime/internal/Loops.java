package dev.maskfuse.runtime.internal;

import java.util.Optional;

/** The few fixed loops that have a vector form. This class is the scalar form. */
class Loops {
  /** Chosen once, so that the JIT compiler binds calls through it statically. */
  static final Loops ACTIVE = choose();

  private static Loops choose() {
    Optional<Module> vector = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vector.isEmpty()) {
      return new Loops();
    }
    try {
      Loops.class.getModule().addReads(vector.get());
      return Class.forName(Loops.class.getPackageName() + ".VectorLoops")
          .asSubclass(Loops.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      System.getLogger("dev.maskfuse")
          .log(System.Logger.Level.WARNING, "The Vector API is unusable; using scalar loops", e);
      return new Loops();
    }
  }

  /** Returns the set bits of {@code words[from, to)}. */
  long count(long[] words, int from, int to) {
    long count = 0;
    // An int accumulator makes the faster loop, so take as many words as cannot overflow it.
    for (int i = from; i < to; i += 1 << 24) {
      count += Words.countFew(words, i, Math.min(to, i + (1 << 24)));
    }
    return count;
  }
}
