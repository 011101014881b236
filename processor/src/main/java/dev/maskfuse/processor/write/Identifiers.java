package dev.maskfuse.processor.write;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Hands out names that clash with nothing else in a scope, numbering them where they would. */
final class Identifiers {
  private final Set<String> taken;
  private final Map<String, String> byRole = new HashMap<>();

  Identifiers(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  private Identifiers(Identifiers scope) {
    taken = scope.taken;
  }

  /** Returns names of the same scope, for another set of roles. */
  Identifiers withOwnRoles() {
    return new Identifiers(this);
  }

  static String capitalised(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  void reserve(String name) {
    taken.add(name);
  }

  /** Returns a name that has not been handed out. */
  String fresh(String wanted) {
    String name = wanted;
    for (int n = 2; !taken.add(name); n++) {
      name = wanted + n;
    }
    return name;
  }

  /** Returns the same name for every call with this argument. */
  String of(String role) {
    return byRole.computeIfAbsent(role, this::fresh);
  }

  /** Returns the name that was handed out for a role, if one was. */
  Optional<String> existing(String role) {
    return Optional.ofNullable(byRole.get(role));
  }
}
