package dev.maskfuse.bench;

import org.openjdk.jmh.annotations.Benchmark;
import java.util.HashSet;
import java.io.IOException;
import java.util.Map;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import java.util.TreeMap;
import java.lang.reflect.Method;
import org.openjdk.jmh.annotations.Scope;

/**
 * One workload. Each benchmark method is a contestant that does the same job and must give the same
 * answer. Ours are named {@code maskfuse...}; the one named exactly that is compared with the best
 * of the others.
 */
@State(Scope.Benchmark)
public abstract class Contest {
  /** Builds the inputs, and checks that the contestants agree. */
  @Setup
  public final void setUp() throws IOException, ReflectiveOperationException {
    prepare();
    Map<String, Object> answers = new TreeMap<>();
    for (Method method : getClass().getMethods()) {
      if (method.isAnnotationPresent(Benchmark.class)) {
        answers.put(method.getName(), comparable(method.invoke(this)));
      }
    }
    if (answers.isEmpty() || new HashSet<>(answers.values()).size() != 1) {
      throw new IllegalStateException("The contestants disagree: " + answers);
    }
  }

  /** Builds the inputs. */
  abstract void prepare() throws IOException;

  /** Returns a contestant's result in a form that equals the others'. */
  Object comparable(Object result) {
    return result;
  }
}
