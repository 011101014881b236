package dev.maskfuse.dsl.cache;

import org.jspecify.annotations.Nullable;

/** When masks are compiled, as the system property {@code maskfuse.compile} says. */
public enum Mode {
  /** Only the interpreter runs. */
  NEVER,
  /** A shape is compiled once it has done enough work to repay that. */
  AUTO,
  /** A shape is compiled on its first call. */
  ALWAYS;

  private static final String PROPERTY = "maskfuse.compile";

  /** Not read in a static initialiser, whose failure would be explained only once. */
  private static @Nullable Mode current;

  /** Returns the mode. */
  public static Mode current() {
    Mode known = current;
    if (known == null) {
      known = parse(System.getProperty(PROPERTY, "auto"));
      current = known;
    }
    return known;
  }

  static Mode parse(String text) {
    for (Mode mode : values()) {
      if (mode.name().equalsIgnoreCase(text.strip())) {
        return mode;
      }
    }
    throw new IllegalArgumentException(
        "The system property %s must be never, auto or always, not \"%s\""
            .formatted(PROPERTY, text));
  }

  /** Overrides the property, for tests. */
  public void use() {
    current = this;
  }
}
