package dev.maskfuse.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A piece of Java that the kernel repeats from the program. Types stay symbolic, so that the writer
 * can import them.
 */
public record Code(List<Part> parts) {
  /** A piece of text or a type's name. */
  public sealed interface Part {}

  /** Text to copy. */
  public record Text(String text) implements Part {}

  /** The name of a type. */
  public record Name(TypeElement type) implements Part {}

  /** A type, with any arguments. */
  public record Type(TypeMirror type) implements Part {}

  /** Returns a type. */
  public static Code of(TypeMirror type) {
    return new Code(List.of(new Type(type)));
  }

  /** Returns pieces with a separator between them. */
  public static Code join(String separator, List<Code> pieces) {
    List<Part> parts = new ArrayList<>();
    for (Code piece : pieces) {
      if (!parts.isEmpty()) {
        parts.add(new Text(separator));
      }
      parts.addAll(piece.parts);
    }
    return new Code(parts);
  }

  /** Returns plain text. */
  public static Code of(String text) {
    return new Code(List.of(new Text(text)));
  }

  /** Returns a static member's qualified name. */
  public static Code member(TypeElement type, CharSequence member) {
    return new Code(List.of(new Name(type), new Text("." + member)));
  }

  /** Returns this followed by more code. */
  public Code then(Code next) {
    return new Code(Stream.concat(parts.stream(), next.parts.stream()).toList());
  }

  /** Returns this followed by text. */
  public Code then(String text) {
    return then(of(text));
  }

  /** Returns the code with types by their simple names, for messages and comments. */
  public String text() {
    return parts.stream()
        .map(
            part ->
                part instanceof Text text
                    ? text.text
                    : part instanceof Name name
                        ? name.type.getSimpleName()
                        : ((Type) part).type.toString())
        .collect(Collectors.joining());
  }

  /** Returns whether this is surely a name, a call or the like, which needs no brackets. */
  public boolean isPrimary() {
    String text = text();
    if (text.contains("\"") || text.contains("'")) {
      return false;
    }
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      depth += c == '(' || c == '[' ? 1 : 0;
      outside.append(depth == 0 ? c : '_');
      depth -= c == ')' || c == ']' ? 1 : 0;
    }
    return outside.chars().allMatch(c -> c == '.' || Character.isJavaIdentifierPart(c));
  }
}
