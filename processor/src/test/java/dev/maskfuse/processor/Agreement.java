package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.testing.Seeds;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Calls every kernel and its program with the same random arguments. They must agree on the result
 * or the class of exception, and on the order of the values that they pass to {@code t}.
 */
final class Agreement {
  private static final String TRACE =
      """

      static final StringBuilder TRACE = new StringBuilder();
      static long t(long x) { TRACE.append(x).append(' '); return x; }
      static Plane t(int tag, Plane x) { t(tag); return x; }
      static String trace() { String s = TRACE.toString(); TRACE.setLength(0); return s; }
      """;

  private Agreement() {}

  /** Makes a test of each paragraph: a title, and members in which {@code @P} marks programs. */
  static Stream<DynamicTest> of(String paragraphs) {
    return Stream.of(paragraphs.split("\n\n"))
        .map(paragraph -> paragraph.split("\n", 2))
        .map(parts -> dynamicTest(parts[0], () -> check(parts[1])));
  }

  private static void check(String members) throws ReflectiveOperationException {
    Compiled compiled = Compiled.of(members.replace("@P ", "@MaskProgram ") + TRACE);
    int programs = 0;
    for (Class<?> owner : compiled.loadClass("test.Programs").getNestMembers()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().matches("f(\\d|\\$|\\P{ASCII})*")) {
          compare(compiled, method);
          programs++;
        }
      }
    }
    assertEquals(members.split("@P ", -1).length - 1, programs, "programs named f, f1, ...");
  }

  private static void compare(Compiled compiled, Method program)
      throws ReflectiveOperationException {
    Class<?> owner = program.getDeclaringClass();
    List<Class<?>> types = new ArrayList<>(List.of(program.getParameterTypes()));
    int receivers = Modifier.isStatic(program.getModifiers()) ? 0 : 1;
    if (receivers == 1) {
      types.add(0, owner);
    }
    Method kernel =
        compiled
            .loadClass(owner.getName().replace("Programs$", "Programs_") + "Kernels")
            .getDeclaredMethod(program.getName(), types.toArray(Class<?>[]::new));
    boolean returned = false;
    for (int seed = 0; seed < 100; seed++) {
      Object[] own = arguments(types, new Random(seed * 7919L));
      Object[] rest = Arrays.copyOfRange(own, receivers, own.length);
      String expected = outcome(program, receivers == 1 ? own[0] : null, rest);
      returned |= !expected.startsWith("throws");
      expected += " after " + compiled.direct("trace");
      String actual = outcome(kernel, null, arguments(types, new Random(seed * 7919L)));
      assertEquals(
          expected,
          actual + " after " + compiled.direct("trace"),
          program.getName() + Arrays.deepToString(own));
    }
    assertTrue(returned, program + " always throws");
  }

  private static String outcome(Method method, Object receiver, Object[] arguments)
      throws IllegalAccessException {
    method.setAccessible(true);
    try {
      return Arrays.deepToString(new Object[] {method.invoke(receiver, arguments)});
    } catch (InvocationTargetException e) {
      return "throws " + e.getCause().getClass();
    }
  }

  private static Object[] arguments(List<Class<?>> types, Random random)
      throws ReflectiveOperationException {
    Object[] arguments = new Object[types.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = sample(types.get(i), random);
    }
    return arguments;
  }

  private static Object sample(Class<?> type, Random random) throws ReflectiveOperationException {
    if (type == Plane.class || type == Object.class) {
      return plane(random);
    } else if (type == Plane[].class) {
      return new Plane[] {plane(random), plane(random), plane(random)};
    } else if (type == List.class) {
      return Arrays.asList(plane(random), plane(random), plane(random));
    } else if (type == IntLane.class) {
      return IntLane.wrap(random.ints(64, -5, 20).toArray());
    } else if (type == StringLane.class) {
      return StringLane.of(Stream.generate(() -> string(random)).limit(64).toArray(String[]::new));
    } else if (type == String.class) {
      return string(random);
    } else if (type == int.class) {
      return random.nextInt(5) - 1;
    } else if (type == long.class) {
      return random.nextInt(70) - 2L;
    } else if (type == boolean.class) {
      return random.nextBoolean();
    } else if (type == Boolean.class) {
      return random.nextInt(4) == 0 ? null : random.nextBoolean();
    } else if (type.isEnum()) {
      return type.getEnumConstants()[random.nextInt(type.getEnumConstants().length)];
    } else if (type.isInterface()) {
      return sample(type.getPermittedSubclasses()[0], random);
    }
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return constructor.newInstance(arguments(List.of(constructor.getParameterTypes()), random));
  }

  private static String string(Random random) {
    return Seeds.pick(random, Arrays.asList(null, "a", "ab", "abc", "b", "bb"));
  }

  private static Plane plane(Random random) {
    return random.nextInt(16) == 0 ? null : Plane.of(new long[] {random.nextLong()}, 64);
  }
}
