package dev.maskfuse.bench;

import java.io.IOException;
import java.lang.reflect.Method;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * One workload. Each benchmark method is a contestant that does the same job and must give the same
 * answer. Ours are named {@code maskfuse...}; the one named exactly that is compared with the best
 * of the others.
 */
@State(Scope.Benchmark)
public abstract class Contest {
  /** The JVM flag of a contestant that runs on the vector path. */
  static final String VECTOR = "--add-modules=jdk.incubator.vector";

  /** Builds the inputs, and checks that the contestants agree. */
  @Setup
  public final void setUp() throws IOException, ReflectiveOperationException, SQLException {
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
  abstract void prepare() throws IOException, SQLException;

  /** Returns a contestant's result in a form that equals the others'. */
  Object comparable(Object result) {
    return result;
  }
}
