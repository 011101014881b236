package dev.maskfuse.processor.model;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.lower.Kernel;
import dev.maskfuse.compiler.plan.Split;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/**
 * The limits on a kernel's methods, and on what can be cut up to keep within them.
 *
 * @param maxBytes the most bytecode that one method may have
 */
public record KernelSize(int maxBytes) {
  /** What the JIT compiler takes. */
  public static final KernelSize JIT = new KernelSize(Kernel.JIT_BYTES);

  /** The characters of a scalar's initialiser, which cannot be cut, that surely fit a method. */
  private static final int MAX_INITIALISER = 2_500;

  /** Keeps a class within the 65,535 entries of its constant pool. */
  private static final int MAX_CONSTANTS = 60_000;

  /** Keeps the method that calls each part of an expression within the limit. */
  private static final int MAX_TERMS = 10_000;

  /** A string or a character as Java spells it. Possessive, so that a long one needs no stack. */
  private static final Pattern QUOTED =
      Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'");

  /** Returns at least the size of the bytecode of some of the user's Java. */
  public static int bytes(Code code) {
    return SourceVersion.isIdentifier(code.text()) ? 5 : 5 + 3 * characters(code);
  }

  /** Leaves out the contents of strings. */
  private static int characters(Code code) {
    return QUOTED.matcher(code.text()).replaceAll("s").length();
  }

  /** Returns the user's code that a step repeats. */
  private static Code repeated(Step step) {
    if (step instanceof Step.Local local) {
      return local.value();
    }
    if (step instanceof Step.If choice) {
      return choice.condition();
    }
    if (step instanceof Step.Call call) {
      return call.call();
    }
    if (step instanceof Step.Throw failure) {
      return failure.exception();
    }
    return step instanceof Step.Return exit ? exit.value().orElse(Code.of("")) : Code.of("");
  }

  /** Returns why a program cannot be cut into methods, if so. */
  public static Optional<String> obstacle(Body body) {
    long constants = 0;
    for (Step step : Step.flatten(body.steps()).toList()) {
      constants += 6 + (step instanceof Step.Values array ? 2L * array.values().size() : 0);
      if (characters(repeated(step)) > MAX_INITIALISER) {
        return Optional.of("Compute its longest expression in several steps");
      }
    }
    long terms = 0;
    for (Evaluation evaluation : body.evaluations()) {
      constants +=
          30 + 8L * (evaluation.checked(Op.PLANE).size() + evaluation.checked(Op.RANGE).size());
      constants += 10L * evaluation.checked(Op.PREDICATE).size();
      constants +=
          Split.of(evaluation.plan())
              .sifted()
              .map(sifted -> 3 * sifted.shared().size() + sifted.postOrder().size())
              .orElse(0);
      for (Evaluation.Total total : evaluation.totals()) {
        constants += 6 + total.filter().map(filter -> 4 * filter.postOrder().size()).orElse(0);
      }
      constants +=
          evaluation.terminal() == Terminal.CURSOR
              ? 4L * evaluation.plan().rows().postOrder().size()
              : 0;
      terms +=
          evaluation.plan().rows().postOrder().stream().mapToLong(n -> n.children().size()).sum();
    }
    return constants > MAX_CONSTANTS || terms > MAX_TERMS
        ? Optional.of("Split it")
        : Optional.empty();
  }

  /**
   * Returns the bytes at which a large entry's statements are cut. A method may have twice that.
   */
  public int partBytes() {
    return maxBytes * 3 / 8;
  }
}
