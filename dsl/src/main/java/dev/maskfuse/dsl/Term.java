package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Op;

/** The kinds of mask. */
enum Term {
  RANGE(Op.RANGE),
  /** The rows of a lane of numbers that are not null, or those of a group of planes. */
  SET(Op.PLANE),
  PREDICATE(Op.PREDICATE),
  WHERE(Op.AND),
  NOT(Op.NOT),
  IS_TRUE(Op.IS_TRUE),
  AND(Op.AND),
  /** AND with the complement of the second operand. */
  AND_NOT(Op.AND),
  OR(Op.OR),
  XOR(Op.XOR);

  final Op op;

  Term(Op op) {
    this.op = op;
  }
}
