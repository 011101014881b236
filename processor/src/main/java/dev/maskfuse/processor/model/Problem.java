package dev.maskfuse.processor.model;

import javax.tools.Diagnostic;

/**
 * The errors and warnings that the processor reports. Tags are stable, and each is in {@code
 * docs/errors.md}.
 */
public enum Problem {
  PRIVATE(
      "MaskPrivate",
      "The kernel of a mask program is in another class of this package, from which %s is not"
          + " visible. Make it package-private, or pass its value as a parameter."),
  PRIVATE_PROGRAM(
      "MaskPrivate",
      "The kernel of a mask program is in another class of this package, so the program cannot be"
          + " private. Make it package-private."),
  COMPACT(
      "MaskPrivate",
      "The kernel of a mask program is in another class, from which %s is not visible, since no"
          + " code can name the class of a compact source file. Write a static program that is not"
          + " private and takes what it needs as parameters, or declare a class."),
  NO_BODY("MaskNoBody", "A mask program needs a body. Write one, or remove the annotation."),
  UNWRITTEN(
      "MaskNoBody",
      "%s gets no kernel, since the compiler or a processor added it and the source has no body to"
          + " read. Write the method out, or remove the annotation."),
  SIGNATURE(
      "MaskSignature",
      "A mask program cannot take or return %s, because the whole expression must be known at"
          + " compile time. Take planes and end in a terminal, or remove the annotation and call"
          + " the method directly."),
  SYNCHRONIZED(
      "MaskSynchronized",
      "A kernel takes no lock, so %s cannot be synchronized. Take the lock in the caller."),
  LOOP(
      "MaskLoop",
      "A mask program cannot contain a loop. Move the loop to the caller, or pass an array or a"
          + " list of planes to anyOf or allOf."),
  STATEMENT(
      "MaskStatement",
      "A mask program may declare and assign locals, make calls, and use if, return and throw."
          + " Rewrite this statement with those, or move it to the caller."),
  ASSIGNMENT(
      "MaskAssignment",
      "A mask program can assign only to its locals and parameters. Return the value, and store it"
          + " in the caller."),
  EXPRESSION(
      "MaskExpression",
      "A mask program cannot use this expression as %s. Compute it in the caller and pass it as a"
          + " parameter."),
  CALL(
      "MaskCall",
      "A mask exists only at compile time, so it cannot go to or come from %s. Use a helper method"
          + " of the same top-level class, which is inlined, or pass planes."),
  AGGREGATES(
      "MaskCall",
      "The keys and aggregates of a mask program are fixed at compile time, so they cannot come"
          + " from %s. List them one by one, or return each from a helper, and let a branch choose"
          + " only a lane or a filter."),
  OVERRIDABLE(
      "MaskOverridable",
      "The helper %s is inlined, so the kernel would ignore an override. Make it private, static or"
          + " final."),
  RECURSION(
      "MaskRecursion",
      "The helper %s is inlined, so it cannot call itself. Pass an array to anyOf or allOf, or"
          + " remove the annotation and call the program directly."),
  TERMINAL(
      "MaskTerminal",
      "A mask program must call a terminal on a mask, such as where(plane).count(). Add one, or"
          + " remove the annotation."),
  NO_LENGTH(
      "MaskNoLength",
      "The answer depends on the number of rows, and the mask has no plane or lane to give it."
          + " AND the mask with Plane.full(length)."),
  UNRESOLVED(
      "MaskUnresolved",
      "Every name in a mask program must be known while annotations are processed, and %s is not."
          + " %s."),
  NO_METHOD(
      "MaskUnresolved",
      "A call in a mask program must fit exactly one method, and %s does not. %s."),
  TYPE("MaskType", "A mask program must be well typed, but %s. Correct the types."),
  TOO_LARGE(
      "MaskTooLarge",
      "This program cannot be cut into methods that the JIT compiler will compile. %s, or"
          + " remove the annotation and call it directly."),
  CLASH(
      "MaskClash",
      "Kernels need names of their own, but %s already exists. Rename one of the two."),
  STALE(
      "MaskStale",
      "The sources include %s from an earlier build, which does not match the programs of this"
          + " class and cannot be replaced during a compilation. %s."),
  SNEAKY_THROWS(
      "MaskLombok",
      "@SneakyThrows does not reach the kernel, which cannot throw %s undeclared. Add it to the"
          + " program's throws clause."),
  EXTENSION_METHOD(
      "MaskLombok",
      "@ExtensionMethod does not reach the kernel, and it sends this call to %1$s. Write"
          + " %1$s.%2$s(...), with the receiver as the first argument."),
  CLEANUP(
      "MaskLombok",
      "@Cleanup does not reach the kernel, which leaves %s open. Open and close it in the caller."),
  LOCAL(
      "MaskLocal",
      "A method of a local or anonymous class gets no kernel, so it runs only as a direct call."
          + " Move it to a top-level or member class, or remove the annotation."),
  UNUSED(
      "MaskUnused",
      "This builds a mask and drops it, since a mask never changes. Keep the result, as in"
          + " rows = rows.and(more)."),
  COMPILER(
      "MaskCompiler",
      "The processor reads source code through javac or ecj, on a JDK, but %s. Build with one of"
          + " those."),
  IO("MaskIo", "The source cannot be read, or the kernels cannot be written: %s"),
  INTERNAL(
      "MaskInternal",
      "The processor failed on this program, with %s. Please report that; meanwhile, remove the"
          + " annotation and call the method directly.");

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

  /** Returns whether this fails the compilation, or is only reported. */
  public Diagnostic.Kind kind() {
    return switch (this) {
      case UNWRITTEN, CLEANUP, LOCAL -> Diagnostic.Kind.WARNING;
      // A warning would fail a -Werror build that passes today.
      case UNUSED -> Diagnostic.Kind.NOTE;
      default -> Diagnostic.Kind.ERROR;
    };
  }

  /** Returns the tag, the rule and the fix. */
  public String message(Object... details) {
    return "[" + tag + "] " + text.formatted(details);
  }
}
