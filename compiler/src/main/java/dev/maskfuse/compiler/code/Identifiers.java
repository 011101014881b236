package dev.maskfuse.compiler.code;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names that clash with nothing else in a scope, numbering them where they would. */
public final class Identifiers {
  private final Set<String> taken;
  private final Map<String, String> byRole = new HashMap<>();

  /** Starts with some names taken. */
  public Identifiers(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  private Identifiers(Identifiers scope) {
    taken = scope.taken;
  }

  /** Returns names of the same scope, for another set of roles. */
  public Identifiers withOwnRoles() {
    return new Identifiers(this);
  }

  /** Returns a name with a capital. */
  public static String capitalised(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Keeps a name from being handed out. */
  public void reserve(String name) {
    taken.add(name);
  }

  /** Returns a name that has not been handed out. */
  public String fresh(String wanted) {
    String name = wanted;
    for (int n = 2; !taken.add(name); n++) {
      name = wanted + n;
    }
    return name;
  }

  /** Returns the same name for every call with this argument. */
  public String of(String role) {
    return byRole.computeIfAbsent(role, this::fresh);
  }

  /** Returns the variable for a role. */
  public Value.Local local(Class<?> type, String role) {
    return new Value.Local(type, of(role));
  }
}
