package dev.maskfuse.processor.resolve;

import dev.maskfuse.processor.model.Code;

/** Spells constants, the same under every compiler. */
final class Literals {
  private Literals() {}

  /** Returns code of the constant's own type, which can stand as the operand of any operator. */
  static Code of(Object value) {
    if (value instanceof String text) {
      return Code.of(quote(text, '"'));
    }
    if (value instanceof Character character) {
      return Code.of(quote(character.toString(), '\''));
    }
    String text = value.toString();
    if (text.equals("NaN") || text.endsWith("Infinity")) {
      String suffix = value instanceof Float ? "F" : "";
      String dividend = text.equals("NaN") ? "0.0" : text.startsWith("-") ? "-1.0" : "1.0";
      return Code.of("(" + dividend + suffix + " / 0.0" + suffix + ")");
    }
    String cast = value instanceof Byte ? "(byte) " : value instanceof Short ? "(short) " : "";
    String literal =
        cast + text + (value instanceof Long ? "L" : value instanceof Float ? "F" : "");
    return Code.of(literal.matches("\\d.*") ? literal : "(" + literal + ")");
  }

  private static String quote(String text, char quote) {
    StringBuilder literal = new StringBuilder().append(quote);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\b\t\n\f\r".indexOf(c);
      if (c == quote || c == '\\') {
        literal.append('\\').append(c);
      } else if (named >= 0) {
        literal.append('\\').append("btnfr".charAt(named));
      } else if (c == 0x2028 || c == 0x2029) {
        // JavaPoet would break the line at these, and at 0x85.
        literal.append("\\u%04x".formatted((int) c));
      } else if (Character.isISOControl(c)) {
        literal.append("\\%03o".formatted((int) c));
      } else {
        literal.append(c);
      }
    }
    return literal.append(quote).toString();
  }
}
