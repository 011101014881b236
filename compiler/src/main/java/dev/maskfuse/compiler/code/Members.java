package dev.maskfuse.compiler.code;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refers to the public members of classes, which must exist and fit their arguments. */
public final class Members {
  private static final ClassValue<Map<String, List<Method>>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
          return Stream.of(type.getMethods()).collect(Collectors.groupingBy(Method::getName));
        }
      };

  private Members() {}

  /** Returns a static field. */
  public static Value field(Class<?> owner, String name) {
    try {
      return new Value.Field(owner.getField(name).getType(), owner, name);
    } catch (NoSuchFieldException e) {
      throw new AssertionError(e);
    }
  }

  /**
   * Calls a static method. Each argument is a value, an {@code int}, a string, or a list of them.
   */
  public static Value call(Class<?> owner, String method, Object... arguments) {
    return call(owner, method, null, List.of(arguments));
  }

  static Value call(Class<?> owner, String name, @Nullable Value receiver, List<?> arguments) {
    List<Value> values = values(arguments);
    Method best = null;
    for (Method method : METHODS.get(owner).getOrDefault(name, List.of())) {
      List<Class<?>> types = List.of(method.getParameterTypes());
      if (fit(values.stream().<Class<?>>map(Value::type).toList(), types)
          && (best == null || fit(types, List.of(best.getParameterTypes())))) {
        best = method;
      }
    }
    if (best == null) {
      throw new AssertionError("No " + name + " of " + owner + " takes " + values);
    }
    return new Value.Call(best, receiver == null ? values : values(List.of(receiver, values)));
  }

  /** Flattens arguments as for {@link #call}. */
  public static List<Value> values(List<?> arguments) {
    List<Value> values = new ArrayList<>();
    for (Object argument : arguments) {
      if (argument instanceof List<?> several) {
        values.addAll(values(several));
      } else if (argument instanceof Integer number) {
        values.add(Value.of(number.intValue()));
      } else {
        values.add(argument instanceof String text ? Value.of(text) : (Value) argument);
      }
    }
    return values;
  }

  private static boolean fit(List<Class<?>> given, List<Class<?>> wanted) {
    return given.size() == wanted.size()
        && IntStream.range(0, given.size())
            .allMatch(
                i ->
                    wanted.get(i).isAssignableFrom(given.get(i))
                        || (given.get(i) == int.class && wanted.get(i) == long.class));
  }
}
