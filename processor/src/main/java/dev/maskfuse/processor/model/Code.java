package dev.maskfuse.processor.model;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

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
        .map(part -> part instanceof Text text ? text.text : ((Name) part).type.getSimpleName())
        .collect(Collectors.joining());
  }
}
