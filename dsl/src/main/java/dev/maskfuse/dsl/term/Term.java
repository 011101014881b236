package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import java.util.List;

/** A node of a mask. Terms are shared, so they are told apart by identity, and never hashed. */
@SuppressWarnings("ArrayRecordComponent") // Each array is the record's own.
public sealed interface Term {
  /** Returns the terms directly inside it. */
  default List<Term> operands() {
    return List.of();
  }

  /** The members of a plane, which is its own operand. */
  record Members(Operand plane) implements Term {}

  /** The rows that are in at least k of many planes, as one operand: their union if k is 1. */
  record Group(int k, Plane[] planes) implements Term {
    /** Returns the call that makes it, given some text for the planes. */
    String call(String operands) {
      return (k == 1 ? "anyOf(" : k == planes.length ? "allOf(" : "atLeastOf(" + k + ", ")
          + operands
          + ")";
    }
  }

  /** A boolean lane, which is unknown where it is null. */
  record Flags(BoolLane lane) implements Term {}

  /** The rows of a boolean lane that are not null. */
  record KnownFlags(BoolLane lane) implements Term {}

  /** The rows of a lane of numbers or strings that are not null. */
  record Known(Lane lane) implements Term {}

  /** The rows {@code [lo, hi)}, not yet checked. */
  record Range(long lo, long hi) implements Term {}

  /** A predicate, which is unknown where a lane of it is null. */
  record Test(Condition condition) implements Term {}

  /** NOT or IS_TRUE. */
  record Unary(Op op, Term operand) implements Term {
    @Override
    public List<Term> operands() {
      return List.of(operand);
    }
  }

  /** One call of a chain: AND, OR or XOR, perhaps with the complement of its argument. */
  record Link(Op op, Term chain, Term argument, boolean negated) implements Term {
    @Override
    public List<Term> operands() {
      return List.of(chain, argument);
    }
  }

  /** The rows that are in at least k of a list. */
  record Quorum(int k, Term[] terms) implements Term {
    @Override
    public List<Term> operands() {
      return Arrays.asList(terms);
    }
  }

  /** The AND or the OR of a list. */
  record Junction(Op op, Term[] terms) implements Term {
    @Override
    public List<Term> operands() {
      return Arrays.asList(terms);
    }
  }
}
