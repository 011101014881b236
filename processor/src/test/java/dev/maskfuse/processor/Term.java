package dev.maskfuse.processor;

import java.util.Map;

/** Part of a random program, in Java, in SQL and for the oracle. */
record Term(String source, String sql, Oracle oracle) {
  /** False, unknown and true are -1, 0 and 1, so that AND is min, OR is max and NOT is minus. */
  interface Oracle {
    int truth(Inputs inputs, long row);
  }

  static int of(boolean value) {
    return value ? 1 : -1;
  }

  Term spelled(String other) {
    return new Term(other, sql, oracle);
  }

  Term not() {
    return new Term(
        "not(" + source + ")", "(NOT " + sql + ")", (in, row) -> -oracle.truth(in, row));
  }

  Term isNotTrue() {
    return new Term(
        "isNotTrue(" + source + ")",
        "(" + sql + " IS NOT TRUE)",
        (in, row) -> of(oracle.truth(in, row) != 1));
  }

  Term with(String op, Term other) {
    Oracle b = other.oracle;
    String word = Map.of("and", "AND", "or", "OR", "xor", "<>", "andNot", "AND NOT").get(op);
    return new Term(
        source + "." + op + "(" + other.source + ")",
        "(" + sql + " " + word + " " + other.sql + ")",
        switch (op) {
          case "and" -> (in, row) -> Math.min(oracle.truth(in, row), b.truth(in, row));
          case "or" -> (in, row) -> Math.max(oracle.truth(in, row), b.truth(in, row));
          case "xor" -> (in, row) -> -oracle.truth(in, row) * b.truth(in, row);
          default -> (in, row) -> Math.min(oracle.truth(in, row), -b.truth(in, row));
        });
  }
}
