package dev.maskfuse.dsl.term;

import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The distinct leaves of a mask, each in a slot. Once the mask has been read they do not change,
 * and are opened afresh for each call.
 */
public final class Arguments {
  /** Up to this many leaves, a scan is quicker than a hash table. */
  private static final int SCAN_LIMIT = 32;

  private Term[] leaves;

  /** By slot, what tells a leaf from the others. */
  private Object[] identities;

  private int size;
  private @Nullable IdentityHashMap<Object, Integer> index;

  Arguments(int capacity) {
    leaves = new Term[capacity];
    identities = new Object[capacity];
  }

  /** Returns the slot of a leaf, which is the next one if it is new. */
  int slot(Term leaf) {
    return slot(leaf, identity(leaf));
  }

  @SuppressWarnings("ReferenceEquality") // Comparing planes would cost as much as the query.
  int slot(Term leaf, Object identity) {
    for (int slot = 0, end = Math.min(size, SCAN_LIMIT); slot != end; slot++) {
      if (identities[slot] == identity) {
        return slot;
      }
    }
    if (size >= SCAN_LIMIT) {
      index = index == null ? new IdentityHashMap<>() : index;
      Integer known = index.putIfAbsent(identity, size);
      if (known != null) {
        return known;
      }
    }
    if (size == leaves.length) {
      leaves = Arrays.copyOf(leaves, 2 * size);
      identities = Arrays.copyOf(identities, 2 * size);
    }
    leaves[size] = leaf;
    identities[size] = identity;
    return size++;
  }

  /** Returns the slot of a boolean lane's validity, which follows that of its values. */
  int validity(Term.Flags flags) {
    int next = slot(flags) + 1;
    assert next == size || leaves[next] instanceof Term.KnownFlags;
    return next < size ? next : slot(new Term.KnownFlags(flags.lane()));
  }

  static Object identity(Term leaf) {
    if (leaf instanceof Term.Members members) {
      return members.plane();
    }
    return leaf instanceof Term.Known known
        ? known.lane()
        : leaf instanceof Term.Flags flags ? flags.lane() : leaf;
  }

  /** Checks every operand and facet, and returns their length or {@link Checks#NO_LENGTH}. */
  public long check(Plane[] facets) {
    long length = Checks.NO_LENGTH;
    int first = -1;
    boolean ranges = false;
    for (int slot = 0; slot != size; slot++) {
      long own = length(leaves[slot]);
      ranges |= own == Checks.NO_LENGTH;
      if (first < 0 && own != Checks.NO_LENGTH) {
        first = slot;
        length = own;
      }
      if (leaves[slot] instanceof Term.Group group && !allHave(length, group.planes())) {
        Checks.sameLength(length, firstName(first), group.planes(), name(slot));
      } else if (own != length && own != Checks.NO_LENGTH) {
        Checks.sameLength(length, firstName(first), own, name(slot));
      }
    }
    if (first < 0) {
      length = Checks.length(length, facets, "facets");
    } else if (!allHave(length, facets)) {
      Checks.sameLength(length, firstName(first), facets, "facets");
    }
    for (int slot = 0; ranges && slot != size; slot++) {
      if (leaves[slot] instanceof Term.Range range) {
        Checks.range(range.lo(), "lo", range.hi(), "hi", Checks.lengthOrMax(length));
      }
    }
    return length;
  }

  private static boolean allHave(long length, Plane[] planes) {
    for (Plane plane : planes) {
      if (plane.length() != length) {
        return false;
      }
    }
    return true;
  }

  private String firstName(int slot) {
    return name(slot) + (leaves[slot] instanceof Term.Group ? "[0]" : "");
  }

  private String name(int slot) {
    return new Names(this).of(leaves[slot]);
  }

  private static long length(Term leaf) {
    if (leaf instanceof Term.Members members) {
      return members.plane().length();
    }
    if (leaf instanceof Term.Group group) {
      return group.planes()[0].length();
    }
    if (leaf instanceof Term.Known known) {
      return known.lane().length();
    }
    return leaf instanceof Term.Flags flags ? flags.lane().length() : Checks.NO_LENGTH;
  }

  List<Term> leaves() {
    return Arrays.asList(leaves).subList(0, size);
  }

  /** Opens the checked set of rows in a slot. */
  public Operand open(int slot) {
    Term leaf = leaves[slot];
    if (leaf instanceof Term.Members members) {
      return members.plane();
    }
    if (leaf instanceof Term.Known known) {
      return Operand.validity(known.lane(), "lane");
    }
    if (leaf instanceof Term.Group group) {
      return Operand.atLeastOf(group.k(), group.planes(), length(group));
    }
    return leaf instanceof Term.Flags flags
        ? Operand.of(flags.lane(), "lane")
        : Operand.validity(((Term.KnownFlags) leaf).lane(), "lane");
  }

  /** Returns the range in a slot. */
  public Term.Range range(int slot) {
    return (Term.Range) leaves[slot];
  }

  /** Returns the condition that a test stands for. */
  public Condition condition(LaneTest test) {
    Condition merged = condition(test.arguments().get(0));
    if (test.kind() == LaneTest.Kind.ONE_OF) {
      return new Condition.OneOf(
          merged.lane(),
          test.arguments().stream().map(slot -> (Condition.Listable) condition(slot)).toList());
    }
    for (int i = 1; i < test.arguments().size(); i++) {
      Condition next = condition(test.arguments().get(i));
      merged =
          merged instanceof Condition.Integers integers
              ? integers.intersect((Condition.Integers) next)
              : ((Condition.Doubles) merged).intersect((Condition.Doubles) next);
    }
    return merged;
  }

  private Condition condition(int slot) {
    return ((Term.Test) leaves[slot]).condition();
  }
}
