package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.Plane;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Run-time compilation in JVMs and class loaders that limit it. */
@Timeout(60)
class HostTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String PRINTER = "dev.maskfuse.compiler.bytecode.ClassPrinter";

  @TempDir Path folder;

  /** Counts two rows with every mask compiled, and explains. */
  public static final class Probe implements Supplier<String> {
    @Override
    public String get() {
      Mode.ALWAYS.use();
      Mask mask = where(Plane.full(3)).xor(Plane.builder(3).add(1).build());
      return mask.count() + "\n" + mask.explain();
    }
  }

  /**
   * Returns a probe in a copy of the library, whose loader runs an action on its way to a class.
   */
  private static Supplier<?> isolated(Runnable beforePrinter) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (String entry : CLASS_PATH.split(File.pathSeparator, -1)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    ClassLoader loader = new Gate(urls.toArray(URL[]::new), beforePrinter);
    return (Supplier<?>) loader.loadClass(Probe.class.getName()).getConstructor().newInstance();
  }

  private static final class Gate extends URLClassLoader {
    static {
      registerAsParallelCapable();
    }

    private final Runnable beforePrinter;

    Gate(URL[] urls, Runnable beforePrinter) {
      super(urls, ClassLoader.getPlatformClassLoader());
      this.beforePrinter = beforePrinter;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(PRINTER)) {
        beforePrinter.run();
      }
      return super.findClass(name);
    }
  }

  @Test
  void aRefusedClassLeavesTheInterpreterRunningAndIsNotTriedAgain() throws Exception {
    AtomicInteger tries = new AtomicInteger();
    Supplier<?> probe =
        isolated(
            () -> {
              throw new SecurityException("Refusal " + tries.incrementAndGet());
            });
    for (int call = 0; call < 2; call++) {
      String text = probe.get().toString();
      assertTrue(text.startsWith("2\n"), text);
      assertTrue(
          text.endsWith("count stays in the interpreter: java.lang.SecurityException: Refusal 1"),
          text);
    }
  }

  @Test
  void noCallerWaitsForAnothersCompilationAndNoThreadIsStarted() throws Exception {
    CompletableFuture<Thread> compiling = new CompletableFuture<>();
    CompletableFuture<String> release = new CompletableFuture<>();
    Supplier<?> probe =
        isolated(
            () -> {
              compiling.complete(Thread.currentThread());
              release.join();
            });
    CompletableFuture<Object> first = new CompletableFuture<>();
    Thread caller = new Thread(() -> first.complete(probe.get()));
    caller.setDaemon(true);
    caller.start();
    assertSame(caller, compiling.get());
    assertTrue(probe.get().toString().matches("(?s)2\n.*Rules: +none"));
    release.complete("");
    assertTrue(first.get().toString().matches("(?s)2\n.*count is compiled.*"));
  }

  @Test
  void aWrongModeIsNamed() throws Exception {
    assertTrue(
        run("sometimes", 1)
            .contains(
                "IllegalArgumentException: The system property maskfuse.compile must be never, auto or always, not \"sometimes\""));
  }

  @Test
  @Tag("slow")
  void kernelsAreUnloaded() throws Exception {
    assertUnloaded(2_500);
  }

  @Test
  @Tag("slow")
  @Timeout(600)
  void aMillionShapesFitASmallHeap() throws Exception {
    assertTrue(run("auto", 1_000_000).matches("\\d+ 0"));
    assertUnloaded(30_000);
  }

  private void assertUnloaded(int shapes) throws Exception {
    String output = run("always", shapes);
    assertTrue(output.matches("\\d+ 0"), output);
    assertTrue(Integer.parseInt(output.substring(0, output.indexOf(' '))) > shapes / 3, output);
  }

  private String run(String mode, int shapes) throws Exception {
    Path output = folder.resolve("output");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "-XX:MaxMetaspaceSize=16m",
                "-XX:TieredStopAtLevel=1",
                "-Dmaskfuse.compile=" + mode,
                "-cp",
                CLASS_PATH,
                ManyShapes.class.getName(),
                String.valueOf(shapes))
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      java.waitFor();
    } finally {
      java.destroy();
    }
    return Files.readString(output).strip();
  }
}
