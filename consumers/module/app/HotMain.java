package app;

import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.dsl.Mask;

/** Repeats a mask until it has a kernel, with no flag, and prints what that counts. */
final class HotMain {
  private HotMain() {}

  public static void main(String[] args) {
    Mask mask = range(0, Limits.END).and(Multiples.of(2)).andNot(Multiples.of(3));
    while (!mask.explain().contains("Kernel:")) {
      for (int call = 0; call < 10_000; call++) {
        mask.count();
      }
    }
    System.out.println(mask.explain().contains("is compiled") ? mask.count() : mask.explain());
  }
}
