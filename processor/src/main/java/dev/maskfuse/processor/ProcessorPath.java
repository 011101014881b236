package dev.maskfuse.processor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/**
 * The processors of a compilation, in order. No API lists them, so this finds them as javac does.
 */
final class ProcessorPath {
  private static final Pattern OPTION =
      Pattern.compile("javac\\.Main.*\\s\"?-processor\"?\\s+\"?([^\\s\"]+)", Pattern.DOTALL);
  private static final Pattern ARGUMENT_FILE = Pattern.compile("(?<= )@(\\S+)");
  private static final String OURS = MaskProcessor.class.getName();

  private final Map<String, Callable<Processor>> byName = new LinkedHashMap<>();

  ProcessorPath() {
    ClassLoader loader = MaskProcessor.class.getClassLoader();
    Matcher option = OPTION.matcher(commandLine());
    if (option.find()) {
      for (String name : option.group(1).split(",", -1)) {
        byName.put(
            name,
            () ->
                loader.loadClass(name).asSubclass(Processor.class).getConstructor().newInstance());
      }
      return;
    }
    ModuleLayer layer = MaskProcessor.class.getModule().getLayer();
    try {
      (layer == null
              ? ServiceLoader.load(Processor.class, loader)
              : ServiceLoader.load(layer, Processor.class))
          .stream().forEach(provider -> byName.put(provider.type().getName(), provider::get));
    } catch (ServiceConfigurationError | LinkageError broken) {
      // The compiler reports that itself, if it comes to the processor at fault.
    }
  }

  /** Returns this JVM's command, with the text of its argument files in place of their names. */
  private static String commandLine() {
    return ARGUMENT_FILE
        .matcher(System.getProperty("sun.java.command", ""))
        .replaceAll(
            file -> {
              try {
                return Matcher.quoteReplacement(
                    Files.readString(Path.of(file.group(1)), StandardCharsets.ISO_8859_1));
              } catch (IOException | InvalidPathException notAFile) {
                return "";
              }
            });
  }

  /**
   * Returns whether our processor, whose constructor is running, was asked for by name. One that is
   * made with {@code new} joins a list of its maker's, of which the class path says nothing.
   */
  static boolean isBeingLoaded() {
    return StackWalker.getInstance(StackWalker.Option.SHOW_REFLECT_FRAMES)
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .dropWhile(name -> !name.equals(OURS))
                    .dropWhile(OURS::equals)
                    .limit(1)
                    .anyMatch(caller -> caller.startsWith("jdk.internal.reflect.")));
  }

  boolean hasLombok() {
    return byName.keySet().stream().anyMatch(ProcessorPath::isLombok);
  }

  /**
   * Returns the patterns of the annotations that the processors after ours ask for.
   *
   * @param lombok whether Lombok counts, which asks for everything even where it has no work
   */
  Set<String> wantedLater(boolean lombok) {
    return byName.entrySet().stream()
        .dropWhile(entry -> !entry.getKey().equals(OURS))
        .skip(1)
        .filter(entry -> lombok || !isLombok(entry.getKey()))
        .flatMap(entry -> wantedBy(entry.getValue()))
        .map(pattern -> pattern.substring(pattern.indexOf('/') + 1))
        .collect(Collectors.toSet());
  }

  private static boolean isLombok(String processor) {
    return processor.startsWith("lombok.");
  }

  private static Stream<String> wantedBy(Callable<Processor> factory) {
    try {
      return factory.call().getSupportedAnnotationTypes().stream();
    } catch (Exception | ServiceConfigurationError | LinkageError needsInit) {
      // One that cannot answer before it is started computes a list of its own annotations.
      return Stream.empty();
    }
  }
}
