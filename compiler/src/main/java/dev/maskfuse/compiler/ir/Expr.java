package dev.maskfuse.compiler.ir;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable node of an expression graph. Nodes compare by identity: structural equality would
 * take exponential time on a graph that shares nodes.
 */
public final class Expr {
  /** No rows. */
  public static final Expr NONE = new Expr(Op.NONE, 0, List.of());

  /** Every row. */
  public static final Expr ALL = new Expr(Op.ALL, 0, List.of());

  /** The rows within the loop's bounds. */
  public static final Expr WINDOW = new Expr(Op.WINDOW, 0, List.of());

  /** The rows that pass the sieve. */
  public static final Expr SIEVE = new Expr(Op.SIEVE, 0, List.of());

  private final Op op;
  private final int slot;
  private final List<Expr> children;
  private final @Nullable LaneTest test;
  private final boolean nullable;

  /** A bit for each kind of node that this one reaches. */
  private final int kinds;

  /** Kept once it is asked for. It is immutable, so a race only repeats the work. */
  private @Nullable Traversal traversal;

  Expr(Op op, int slot, List<Expr> children) {
    this(op, slot, children, null);
  }

  private Expr(Op op, int slot, List<Expr> children, @Nullable LaneTest test) {
    this.test = test;
    this.op = op;
    this.slot = slot;
    this.children = children;
    boolean unknown = op == Op.NULLABLE;
    int reached = op.bit();
    for (Expr child : children) {
      unknown |= child.nullable;
      reached |= child.kinds;
    }
    nullable = unknown && op != Op.IS_TRUE;
    kinds = reached;
  }

  /**
   * Applies an operator. An associative one needs no node for fewer than two operands, nor does
   * IS_TRUE on what is never unknown.
   */
  public static Expr of(Op op, List<Expr> children) {
    assert op.isAssociative() || children.size() == (op == Op.NULLABLE ? 2 : 1) : op;
    if (op == Op.IS_TRUE && !children.get(0).nullable) {
      return children.get(0);
    }
    if (op.isAssociative() && children.size() < 2) {
      return !children.isEmpty() ? children.get(0) : op == Op.AND ? ALL : NONE;
    }
    return new Expr(op, 0, List.copyOf(children));
  }

  /** Applies an operator. */
  public static Expr of(Op op, Expr... children) {
    return of(op, List.of(children));
  }

  /** Returns a new leaf for a test. */
  public static Expr predicate(LaneTest test) {
    return new Expr(Op.PREDICATE, 0, List.of(), test);
  }

  /** Returns the test of a PREDICATE. */
  public LaneTest test() {
    return Objects.requireNonNull(test);
  }

  /** Returns the kind of node. */
  public Op op() {
    return op;
  }

  /** Returns which operand a leaf stands for. Each kind of leaf has its own numbering. */
  public int slot() {
    return slot;
  }

  /** Returns the operands, of which a leaf has none. */
  public List<Expr> children() {
    return children;
  }

  /** Returns whether this may be unknown for some row. */
  public boolean isNullable() {
    return nullable;
  }

  /** Returns whether this is, or reaches, a node of some kind. */
  public boolean contains(Op kind) {
    return (kinds & kind.bit()) != 0;
  }

  /** Returns whether this is an operand or a constant. */
  public boolean isLeaf() {
    return children.isEmpty();
  }

  /** Returns whether this is a leaf or the complement of one. */
  public boolean isLiteral() {
    return isLeaf() || (op == Op.NOT && children.get(0).isLeaf());
  }

  /** Returns the same operator on other operands: this node if they are the same. */
  public Expr withChildren(List<Expr> others) {
    boolean same = others.size() == children.size();
    for (int i = 0; same && i < others.size(); i++) {
      same = others.get(i).equals(children.get(i));
    }
    return same ? this : of(op, others);
  }

  /** Returns every node that this one reaches, once each, operands before their users. */
  public List<Expr> postOrder() {
    return traversal().nodes;
  }

  private Traversal traversal() {
    Traversal known = traversal;
    if (known == null) {
      known = new Traversal(this);
      traversal = known;
    }
    return known;
  }

  /** Returns the nodes that are an operand more than once. */
  public Set<Expr> shared() {
    return traversal().shared();
  }

  /** Computes a value for each node from its operands' values, and returns this node's. */
  public <T> T fold(BiFunction<Expr, List<T>, T> step) {
    return traversal().fold(step);
  }
}
