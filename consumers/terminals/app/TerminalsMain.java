package app;

import java.lang.reflect.Method;
import java.util.Objects;

/** Checks each kernel of {@link Terminals} against its direct call. */
final class TerminalsMain {
  private TerminalsMain() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    for (Method program : Terminals.class.getDeclaredMethods()) {
      Method kernel = TerminalsKernels.class.getDeclaredMethod(program.getName(), Operands.class);
      for (long seed = 0; seed < 8; seed++) {
        Operands direct = Operands.of(seed * 7_919);
        Operands compiled = Operands.of(seed * 7_919);
        if (!Objects.equals(program.invoke(null, direct), kernel.invoke(null, compiled))
            || !direct.written().equals(compiled.written())) {
          throw new AssertionError(program.getName() + " differs with seed " + seed);
        }
      }
    }
    System.out.println("agreed");
  }
}
