package dev.maskfuse.compiler.source;

import dev.maskfuse.compiler.code.Routine;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints routines as plain text for people to read, with simple names and unwrapped lines. */
public final class Listing extends SourcePrinter<String> {
  private static final Pattern MARK = Pattern.compile("\\$>\\$L\\$<|\\$.");

  private Listing() {}

  /** Returns the text of some routines. */
  public static String of(List<Routine> routines) {
    return routines.stream().map(new Listing()::routine).collect(Collectors.joining("\n\n"));
  }

  private String routine(Routine routine) {
    String parameters =
        routine.parameters().stream()
            .map(parameter -> declared(parameter) + " " + parameter.name())
            .collect(Collectors.joining(", "));
    return format(
        "// $L\n$T $L($L) $L",
        routine.purpose(),
        routine.result(),
        routine.name(),
        parameters,
        braced(routine.body()));
  }

  @Override
  protected String format(String pattern, Object... parts) {
    Iterator<Object> rest = List.of(parts).iterator();
    return MARK.matcher(pattern)
        .replaceAll(mark -> Matcher.quoteReplacement(fill(mark.group(), rest)));
  }

  private static String fill(String mark, Iterator<Object> parts) {
    return switch (mark) {
      case "$L" -> parts.next().toString();
      case "$>$L$<" -> parts.next().toString().indent(2);
      case "$T" -> ((Class<?>) parts.next()).getSimpleName();
      case "$S" -> "\"" + parts.next() + "\"";
      case "$W" -> " ";
      default -> "";
    };
  }
}
