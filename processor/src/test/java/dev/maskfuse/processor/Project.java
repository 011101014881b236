package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.squareup.javapoet.JavaFile;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Plane;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Sources in a folder, compiled as a build tool would, under {@code -Xlint:all}. A comment such as
 * {@code // ERROR MaskLoop} at the end of a line says what must be reported there.
 */
final class Project {
  static final String IMPORTS =
      "import static dev.maskfuse.dsl.Masks.*; import dev.maskfuse.dsl.*;"
          + " import dev.maskfuse.runtime.*;\n";

  static final List<Path> LIBRARIES =
      Stream.of(Mask.class, Expr.class, Plane.class, RoaringBitmap.class, Nullable.class)
          .map(Project::locationOf)
          .toList();

  static final Path PROCESSOR = locationOf(MaskProcessor.class);

  private static final Pattern MARK = Pattern.compile("// ((ERROR|WARNING) \\w+)$");

  final Path root;
  final Path generated;
  private final Path classes;
  private final List<Path> processorPath = new ArrayList<>();

  /** What the last compilation reported. */
  private List<Diagnostic<? extends JavaFileObject>> diagnostics = List.of();

  /** Without a processor path, javac is handed our processor alone. */
  Project(Path root, Path... processors) throws IOException {
    this.root = root;
    generated = Files.createDirectories(root.resolve("generated"));
    classes = Files.createDirectories(root.resolve("classes"));
    processorPath.addAll(List.of(processors));
  }

  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(type.getName(), e);
    }
  }

  static String join(List<Path> path) {
    return path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Returns the processors, and then all that ours needs. */
  List<Path> fullProcessorPath() {
    return Stream.of(processorPath, LIBRARIES, List.of(locationOf(JavaFile.class)))
        .flatMap(List::stream)
        .toList();
  }

  Project file(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return this;
  }

  /** Adds a class to the package "test", with our packages imported. */
  Project source(String simpleName, String text) throws IOException {
    return file("src/test/" + simpleName + ".java", "package test; " + IMPORTS + text);
  }

  /** Compiles every source, also any generated earlier, and requires just the marked reports. */
  Project compileAsMarked(String... options) throws IOException {
    List<String> marks = new ArrayList<>();
    for (Path file : sources()) {
      List<String> lines = file.startsWith(generated) ? List.of() : Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        Matcher mark = MARK.matcher(lines.get(i));
        if (mark.find()) {
          marks.add(file.getFileName() + ":" + (i + 1) + " " + mark.group(1));
        }
      }
    }
    List<String> reports = compile(options);
    assertEquals(marks.stream().sorted().toList(), reports, () -> String.join("\n", messages()));
    return this;
  }

  /** Returns the place, kind and tag of each error and warning. */
  List<String> compile(String... extra) throws IOException {
    List<String> options = new ArrayList<>();
    options.addAll(List.of("-Xlint:all,-classfile,-path", "-cp", join(fullProcessorPath())));
    options.addAll(List.of("-d", classes.toString(), "-s", generated.toString()));
    options.addAll(List.of("-processorpath", join(fullProcessorPath())));
    options.addAll(List.of(extra));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
            javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        // Its parent keeps the processors of the tests' own class path out.
        URLClassLoader loader = load(fullProcessorPath(), ClassLoader.getPlatformClassLoader())) {
      JavaFileManager manager =
          new ForwardingJavaFileManager<>(files) {
            @Override
            public ClassLoader getClassLoader(Location location) {
              return loader;
            }
          };
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null,
              manager,
              collector,
              options,
              null,
              files.getJavaFileObjectsFromPaths(sources()));
      if (processorPath.isEmpty()) {
        task.setProcessors(List.of(new MaskProcessor()));
      }
      task.call();
    }
    diagnostics = collector.getDiagnostics();
    return diagnostics.stream()
        .filter(report -> report.getKind() != Diagnostic.Kind.NOTE)
        .map(Project::summary)
        .sorted()
        .toList();
  }

  /** Returns the text of all that the last compilation reported, notes included. */
  List<String> messages() {
    return diagnostics.stream().map(report -> report.getMessage(Locale.ROOT)).toList();
  }

  /** Calls a static method, and returns its result. */
  Object call(String className, String name, Object... arguments) throws Exception {
    try (URLClassLoader loader = load(List.of(classes), Project.class.getClassLoader())) {
      Method method =
          Stream.of(loader.loadClass(className).getDeclaredMethods())
              .filter(found -> found.getName().equals(name))
              .findFirst()
              .orElseThrow();
      method.setAccessible(true);
      return method.invoke(null, arguments);
    }
  }

  /** Asserts that some programs and their kernels count 7 rows of a full plane. */
  void assertSeven(String className, String... programs) throws Exception {
    for (String name : programs) {
      assertEquals(7L, call(className, name, Plane.full(99)), name);
      assertEquals(7L, call(className + "Kernels", name, Plane.full(99)), "kernel of " + name);
    }
  }

  private List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  private static String summary(Diagnostic<? extends JavaFileObject> report) {
    String message = report.getMessage(Locale.ROOT);
    String tag =
        message.startsWith("[Mask") ? message.substring(1, message.indexOf(']')) : report.getCode();
    Object file =
        report.getSource() == null ? "" : new File(report.getSource().getName()).getName();
    return file + ":" + report.getLineNumber() + " " + report.getKind() + " " + tag;
  }

  private static URLClassLoader load(List<Path> path, ClassLoader parent) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : path) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), parent);
  }
}
