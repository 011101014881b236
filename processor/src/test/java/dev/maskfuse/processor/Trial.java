package dev.maskfuse.processor;

import dev.maskfuse.testing.Model;
import java.util.List;
import java.util.Random;

/**
 * One compiled program on one set of inputs.
 *
 * @param number what the names of its methods end in
 * @param expected the oracle's rows
 */
record Trial(Compiled compiled, int number, Inputs inputs, Model expected, Random random) {
  /** The ways to run a program: interpreted, as bytecode and as source. */
  static final List<String> CLASSES = List.of("Programs", Compiled.HOT, "ProgramsKernels");

  void assertBoth(Object answer, String terminal, Object... more) {
    compiled.assertBoth(answer, terminal + number, inputs.arguments(more));
  }

  Object call(String className, String terminal, Object... more) {
    return compiled.call(className, terminal + number, inputs.arguments(more));
  }

  void check(List<TerminalCheck> terminals) {
    terminals.forEach(terminal -> terminal.check(this));
  }
}
