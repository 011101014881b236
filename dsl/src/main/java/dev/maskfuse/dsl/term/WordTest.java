package dev.maskfuse.dsl.term;

/** A predicate with its lane and its arguments. */
@FunctionalInterface
public interface WordTest {
  /** Returns the candidates that pass, among the 64 rows from {@code row}. */
  long apply(long row, long candidates);
}
