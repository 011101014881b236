package dev.maskfuse.processor.parse;

import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The program, or one inlined call of a helper: what its names mean at the point being read. */
final class Frame {
  /** No Java variable has these names. A helper's return statements assign them. */
  static final String RESULT = "<result>";

  static final String RETURNED = "<returned>";

  /** A variable. Its type is missing if it is that of whatever it holds. */
  record Variable(Optional<TypeMirror> type, Value value) {}

  final ExecutableElement method;
  final Names names;

  /** What {@code this} is, unless the method is static. */
  final Optional<Value.Java> self;

  /** The frame of the call, if this is a helper's. */
  final @Nullable Frame caller;

  Map<String, Variable> variables = new LinkedHashMap<>();

  /** See {@link DeclaredTypes}. */
  final Map<String, TypeMirror> declaredTypes = new HashMap<>();

  /** The locals that are constant expressions. */
  final Set<String> constants = new HashSet<>();

  Frame(ExecutableElement method, Names names, Optional<Value.Java> self, @Nullable Frame caller) {
    this.method = method;
    this.names = names;
    this.self = self;
    this.caller = caller;
  }

  Variable get(String name) {
    return Objects.requireNonNull(variables.get(name), name);
  }

  void set(String name, Value value) {
    variables.put(name, new Variable(get(name).type, value));
  }

  boolean isWithin(ExecutableElement helper) {
    return method.equals(helper) || (caller != null && caller.isWithin(helper));
  }
}
