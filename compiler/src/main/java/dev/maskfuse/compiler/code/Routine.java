package dev.maskfuse.compiler.code;

import java.util.List;

/**
 * A method of a kernel.
 *
 * @param purpose a sentence for the reader
 */
public record Routine(
    String name,
    String purpose,
    Class<?> result,
    List<Value.Local> parameters,
    List<Statement> body) {
  /** Returns a call of this routine. The arguments are as for {@link Members#call}. */
  public Value call(Object... arguments) {
    return callIn("", arguments);
  }

  /** Returns a call from outside the class that holds this routine. */
  public Value callIn(String owner, Object... arguments) {
    return new Value.Invoke(result, owner, name, Members.values(List.of(arguments)));
  }
}
