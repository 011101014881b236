package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.bytecode.ClassPrinter;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Sieve;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The superclass of the kernels that are compiled at run time. */
abstract class HiddenKernel {
  /** Takes what the interpreter does, and returns what it does. */
  public abstract Object run(
      Operand[] inputs,
      long[] ends,
      @Nullable Sieve sieve,
      long length,
      long number,
      Object[] given);

  /** Defines a hidden class, which is unloaded once its one instance is unreachable. */
  static HiddenKernel define(List<Routine> routines) throws ReflectiveOperationException {
    byte[] bytes = ClassPrinter.print("Kernel", HiddenKernel.class, routines);
    Class<?> type = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
    return (HiddenKernel) type.getDeclaredConstructor().newInstance();
  }
}
