package dev.maskfuse.processor.model;

/**
 * The errors that the processor reports. Tags are stable, and each is in {@code docs/errors.md}.
 */
public enum Problem {
  PRIVATE(
      "MaskPrivate",
      "The kernel of a mask program is in another class, where nothing private is visible."
          + " Make %s package-private."),
  INSTANCE("MaskInstance", "A mask program must be static. Pass what it needs as parameters."),
  NO_BODY("MaskNoBody", "A mask program needs a body. Write one, or remove the annotation."),
  SIGNATURE(
      "MaskSignature",
      "A mask program cannot take or return %s, because the whole expression must be known at"
          + " compile time. Take planes and end in a terminal, or remove the annotation and call"
          + " the method directly."),
  LOOP("MaskLoop", "A mask program cannot contain a loop. Move the loop to the caller."),
  STATEMENT(
      "MaskStatement",
      "A mask program is local variables with initialisers and then one terminal. Move this"
          + " statement to the caller."),
  EXPRESSION(
      "MaskExpression",
      "A mask program cannot use this expression as %s. Compute it in the caller and pass it as a"
          + " parameter."),
  CALL(
      "MaskCall",
      "A mask program cannot call %s here. It may call Masks, Mask, Math and a plane's length()."
          + " Make the call in the caller and pass the result as a parameter."),
  AMBIGUOUS(
      "MaskAmbiguous",
      "Static imports bring methods named %s from %s. Put the name of the class before this call."),
  TERMINAL(
      "MaskTerminal",
      "A mask program must end in a terminal on a mask, such as count(), and return its result as it is. Add"
          + " the terminal, and do anything further in the caller."),
  NO_LENGTH(
      "MaskNoLength",
      "The answer depends on the number of rows, and ranges have no length of their own."
          + " AND the mask with Plane.full(length)."),
  TOO_LARGE(
      "MaskTooLarge",
      "This program cannot be cut into methods that the JIT compiler will compile. %s, or"
          + " remove the annotation and call it directly."),
  CLASH("MaskClash", "The kernels' class %s already exists. Rename that class or this one."),
  IO("MaskIo", "The source cannot be read, or the kernels cannot be written: %s");

  private final String tag;
  private final String text;

  Problem(String tag, String text) {
    this.tag = tag;
    this.text = text;
  }

  /** Returns the name under which the manual lists this problem. */
  public String tag() {
    return tag;
  }

  /** Returns the tag, the rule and the fix. */
  public String message(Object... details) {
    return "[" + tag + "] " + text.formatted(details);
  }
}
