package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Asserts that a call fails, with a message that names the cause. */
public final class Refusals {
  private Refusals() {}

  public static void assertRefused(String cause, Executable call) {
    assertRefused(IllegalArgumentException.class, cause, call);
  }

  public static void assertRefused(Class<? extends Exception> type, String cause, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
