package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.kernel.Clause;
import org.jspecify.annotations.Nullable;

/** A node of a {@link CriterionTree}. It is reused by one call after another. */
public abstract non-sealed class Criterion extends Clause {
  /** What each batch leaves of the evidence from those before it. */
  private static final double MEMORY = 0.5;

  /** A larger conjunction stays one operand of another, so that nesting them takes linear time. */
  private static final int MAX_MERGED = 16;

  final CriterionTree tree;

  /** The summaries of the current block. */
  long may;

  long must;

  /** How deep a call of {@link #sift} recurses. */
  int depth;

  /** Whether {@link #sift} may run a predicate of the user's. */
  boolean asksUser;

  /** Its place in the order of a {@link Conjunction}, while that sorts: the least goes first. */
  double rank;

  /** The rows that it has lately been given, and how many of those passed. */
  private double given;

  private double passed;

  private @Nullable Criterion complement;

  Criterion(CriterionTree tree) {
    this.tree = tree;
  }

  /**
   * Works out {@link #may} and {@link #must} from those of the leaves and the shared terms below
   * it.
   */
  void combine() {}

  /**
   * Clears the rows of a batch that fail, given how many there are, and returns how many are left.
   */
  abstract int sift(long[] words, int rows, LaneMemory memory);

  /** Returns roughly the nanoseconds that it takes for each row of a full batch. */
  abstract double cost();

  /** Lets go of one call's arguments. */
  void clear() {
    depth = 0;
    asksUser = false;
    given = 0;
    passed = 0;
    if (complement != null) {
      complement.given = 0;
      complement.passed = 0;
    }
  }

  /** Sifts, and keeps the outcome as evidence. */
  final int observe(long[] words, int rows, LaneMemory memory) {
    int left = sift(words, rows, memory);
    given = MEMORY * given + rows;
    passed = MEMORY * passed + left;
    return left;
  }

  /** Returns the share of the rows that it is expected to reject: half, without evidence. */
  final double rejection() {
    return (given - passed + 1) / (given + 2);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The tree has one of each constant.
  public final Clause and(Clause other) {
    // A lane without nulls, and a filter that is left out, are constants.
    Criterion none = tree.none();
    if (this == none || other == none.not()) {
      return this;
    }
    if (other == none || this == none.not()) {
      return other;
    }
    Conjunction all =
        this instanceof Conjunction own ? own : (Conjunction) tree.conjunction().with(this);
    if (!(other instanceof Conjunction more) || more.size > MAX_MERGED) {
      return all.with((Criterion) other);
    }
    for (int k = 0; k < more.size; k++) {
      all.with(more.operands[k]);
    }
    return all;
  }

  @Override
  public Clause xor(Clause other) {
    return tree.parity().with(this).with((Criterion) other);
  }

  @Override
  public Criterion not() {
    if (complement == null) {
      complement = new Complement(this);
    }
    complement.depth = depth;
    complement.asksUser = asksUser;
    return complement;
  }

  @Override
  public Criterion shared() {
    return depth == 0 ? this : tree.share(this);
  }
}
