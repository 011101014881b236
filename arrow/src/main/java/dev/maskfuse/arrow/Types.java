package dev.maskfuse.arrow;

import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.types.Types.MinorType;

/** Names the types of vectors, and refuses those that would be misread. */
final class Types {
  private Types() {}

  /** Returns the type of a vector that holds its own values, and not a dictionary's indices. */
  static MinorType of(ValueVector vector) {
    if (vector.getField().getDictionary() != null) {
      throw new IllegalArgumentException(
          "Column %s is dictionary-encoded: it holds indices, not values. Decode it first, or for strings pass its dictionaries."
              .formatted(describe(vector)));
    }
    return vector.getMinorType();
  }

  static IllegalArgumentException unsupported(ValueVector vector, String expected) {
    return new IllegalArgumentException(
        "Column %s has an unsupported type. Expected %s.".formatted(describe(vector), expected));
  }

  static String describe(ValueVector vector) {
    return "'%s' (%s, %s)"
        .formatted(vector.getName(), vector.getMinorType(), vector.getField().getType());
  }
}
