package dev.maskfuse.compiler.ir;

/** The kinds of expression. */
@SuppressWarnings("EnumOrdinal") // Codes never leave the process.
public enum Op {
  /** No rows. */
  NONE,
  /** Every row. */
  ALL,
  /** The members of the plane in a slot. */
  PLANE,
  /** The rows of the range in a slot. */
  RANGE,
  /** The rows whose values, null or not, pass a {@link LaneTest}. */
  PREDICATE,
  /** The rows that pass all the terms with predicates. Only in a plan that has been split. */
  SIEVE,
  /** The rows within the loop's bounds. Only in the expression for words. */
  WINDOW,
  /** Its first operand where its second holds, and elsewhere unknown. */
  NULLABLE,
  /** Its operand, with false in place of unknown. */
  IS_TRUE,
  NOT,
  AND,
  OR,
  XOR;

  /** Returns a number that tells nodes apart by their kind and by how many operands they have. */
  public int code(int operands) {
    return operands << 4 | ordinal();
  }

  int bit() {
    return 1 << ordinal();
  }

  /** Returns whether this takes any number of operands, in any order and grouping. */
  public boolean isAssociative() {
    return this == AND || this == OR || this == XOR;
  }
}
