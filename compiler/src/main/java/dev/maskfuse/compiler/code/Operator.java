package dev.maskfuse.compiler.code;

/** The operators of a {@link Value.Operation}, with the meaning that Java gives them. */
public enum Operator {
  COMPLEMENT("~", 9),
  NOT("!", 9),
  TIMES("*", 8),
  PLUS("+", 7),
  MINUS("-", 7),
  LESS("<", 5),
  AT_MOST("<=", 5),
  AT_LEAST(">=", 5),
  GREATER(">", 5),
  EQUAL("==", 4),
  NOT_EQUAL("!=", 4),
  AND("&", 3),
  XOR("^", 3),
  OR("|", 3),
  AND_THEN("&&", 2),
  OR_ELSE("||", 1);

  private final String symbol;
  private final int precedence;

  Operator(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  /** Returns how Java spells it. */
  public String symbol() {
    return symbol;
  }

  /** Returns how tightly it binds. The bitwise operators tie, so that a mix is always bracketed. */
  public int precedence() {
    return precedence;
  }

  /** Returns whether it compares two numbers. */
  public boolean compares() {
    return precedence == LESS.precedence || precedence == EQUAL.precedence;
  }

  /** Returns whether its result is a boolean. */
  public boolean isCondition() {
    return compares() || this == NOT || this == AND_THEN || this == OR_ELSE;
  }
}
