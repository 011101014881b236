package dev.maskfuse.dsl;

import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongToIntFunction;

/**
 * A mask beside its row-at-a-time oracle.
 *
 * @param truth for a row, -1 if false, 0 if unknown and 1 if true
 */
record Judged(Mask mask, LongToIntFunction truth) {
  static Judged of(Mask mask, LongPredicate value, LongPredicate valid) {
    return new Judged(mask, row -> !valid.test(row) ? 0 : value.test(row) ? 1 : -1);
  }

  static Judged of(Mask mask, LongPredicate value) {
    return of(mask, value, row -> true);
  }

  boolean selects(long row) {
    return truth.applyAsInt(row) == 1;
  }

  Judged not() {
    return new Judged(Masks.not(mask), row -> -truth.applyAsInt(row));
  }

  Judged and(Judged other) {
    return zip(mask.and(other.mask), other, Math::min);
  }

  /** Combines this with another by a random operator. */
  Judged with(Judged other, Random random) {
    return switch (random.nextInt(7)) {
      case 0 -> and(other);
      case 1 -> zip(mask.or(other.mask), other, Math::max);
      case 2 -> zip(mask.xor(other.mask), other, (a, b) -> -a * b);
      case 3 -> zip(mask.andNot(other.mask), other, (a, b) -> Math.min(a, -b));
      case 4 -> zip(Masks.allOf(other.mask, mask), other, Math::min);
      case 5 -> zip(Masks.anyOf(List.of(mask, other.mask)), other, Math::max);
      default -> zip(Masks.isNotTrue(mask).or(other.mask), other, (a, b) -> a == 1 ? b : 1);
    };
  }

  /** Returns the rows in which at least k of some masks are true. */
  static Judged atLeast(int k, List<Judged> parts) {
    return over(Masks.atLeastOf(k, masks(parts)), k, parts);
  }

  static Judged allOf(List<Judged> parts) {
    return over(Masks.allOf(masks(parts)), parts.size(), parts);
  }

  static Judged anyOf(List<Judged> parts) {
    return over(Masks.anyOf(masks(parts)), 1, parts);
  }

  private static List<Mask> masks(List<Judged> parts) {
    return parts.stream().map(Judged::mask).toList();
  }

  private static Judged over(Mask mask, int k, List<Judged> parts) {
    return new Judged(
        mask,
        row -> {
          int surely = 0;
          int perhaps = 0;
          for (Judged part : parts) {
            int truth = part.truth.applyAsInt(row);
            surely += truth > 0 ? 1 : 0;
            perhaps += truth >= 0 ? 1 : 0;
          }
          return surely >= k ? 1 : perhaps >= k ? 0 : -1;
        });
  }

  private Judged zip(Mask both, Judged other, IntBinaryOperator op) {
    return new Judged(
        both, row -> op.applyAsInt(truth.applyAsInt(row), other.truth.applyAsInt(row)));
  }

  /** Returns a random expression that uses each leaf, and some parts twice. */
  static Judged over(List<Judged> leaves, Random random) {
    List<Judged> parts = new ArrayList<>(leaves);
    List<Judged> used = new ArrayList<>();
    while (parts.size() > 1) {
      Judged first = parts.remove(random.nextInt(parts.size()));
      boolean again = !used.isEmpty() && random.nextInt(6) == 0;
      Judged second = again ? Seeds.pick(random, used) : parts.remove(random.nextInt(parts.size()));
      used.add(first);
      parts.add((random.nextInt(5) == 0 ? first.not() : first).with(second, random));
    }
    return random.nextInt(4) == 0 ? parts.get(0).not() : parts.get(0);
  }
}
