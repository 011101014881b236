package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.dsl.cache.Cache;
import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.testing.Seeds;

/** Runs checks in the interpreter and as kernels. */
final class Modes {
  private Modes() {}

  /** Checks a property on some seeds in the interpreter, and on a quarter of them as kernels. */
  static void forEach(int seeds, Seeds.Property property) {
    in(Mode.NEVER, () -> Seeds.forEach(seeds, property));
    in(Mode.ALWAYS, () -> Seeds.forEach((seeds + 3) / 4, property));
  }

  static void in(Mode mode, Runnable check) {
    Mode before = Mode.current();
    mode.use();
    try {
      check.run();
      assertEquals(0, Cache.REFUSALS.getAndSet(0), "kernels that could not be defined");
    } catch (AssertionError e) {
      throw new AssertionError("With -Dmaskfuse.compile=" + mode + ": " + e.getMessage(), e);
    } finally {
      before.use();
    }
  }
}
