package dev.maskfuse.testing;

import java.lang.management.ManagementFactory;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;

/** Asks the JIT compiler what it has done. */
public final class Jit {
  /** A line of the list: its number, level 4, a state, and the method's name. */
  private static final Pattern OPTIMISED =
      Pattern.compile("^\\d+ 4 \\d+ ([^(]+)\\(", Pattern.MULTILINE);

  private Jit() {}

  /** Returns the qualified names of the methods that the optimising compiler has compiled. */
  public static Stream<String> optimisedMethods() throws JMException {
    Object methods =
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "compilerCodelist",
                null,
                null);
    return OPTIMISED.matcher(methods.toString()).results().map(match -> match.group(1));
  }
}
