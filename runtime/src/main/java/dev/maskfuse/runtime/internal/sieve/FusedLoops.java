package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;

/**
 * The loops of a {@link FusedScan}, on a whole number of words and at most a zone. The test is that
 * of {@link IntervalScan}.
 *
 * <p>JDK 17 vectorises neither a loop over the terms nor one with a test of their number. It adds
 * up the elements of a vector in every turn, so each turn takes rows from two or four parts of the
 * range.
 */
final class FusedLoops {
  /**
   * One lane, and the interval whose test, XORed with {@link #flip}, is negative for a key that
   * passes.
   */
  static final class Term {
    final int[] copy = new int[Workspace.CHUNK];
    Values values = KeyTest.NO_VALUES;
    int[] keys = copy;
    int lo;
    int hi;
    int flip;
  }

  private FusedLoops() {}

  /** Returns a negative number if the key at an index passes. */
  static int sign(Term term, int i) {
    int key = term.keys[i];
    return ((key - term.lo) | (term.hi - key)) ^ term.flip;
  }

  private static int sign(Term a, Term b, int i) {
    return sign(a, i) & sign(b, i);
  }

  private static int sign(Term a, Term b, Term c, int i) {
    return sign(a, i) & sign(b, i) & sign(c, i);
  }

  /** Counts the indexes that pass one to three terms. */
  static int count(Term[] terms, int size, int from, int to) {
    return switch (size) {
      case 1 -> count(terms[0], from, to);
      case 2 -> count(terms[0], terms[1], from, to);
      default -> count(terms[0], terms[1], terms[2], from, to);
    };
  }

  private static int count(Term a, int from, int to) {
    int part = (to - from) / 4;
    int count = 0;
    for (int i = from; i < from + part; i++) {
      int two = (sign(a, i) >>> 31) + (sign(a, i + part) >>> 31);
      count += two + (sign(a, i + 2 * part) >>> 31) + (sign(a, i + 3 * part) >>> 31);
    }
    return count;
  }

  private static int count(Term a, Term b, int from, int to) {
    int part = (to - from) / 2;
    int count = 0;
    for (int i = from; i < from + part; i++) {
      count += (sign(a, b, i) >>> 31) + (sign(a, b, i + part) >>> 31);
    }
    return count;
  }

  private static int count(Term a, Term b, Term c, int from, int to) {
    int part = (to - from) / 2;
    int count = 0;
    for (int i = from; i < from + part; i++) {
      count += (sign(a, b, c, i) >>> 31) + (sign(a, b, c, i + part) >>> 31);
    }
    return count;
  }

  /** Adds the keys of the term that follows up to three others, at the indexes that pass those. */
  static long sum(Term[] terms, int size, int from, int to) {
    int[] values = terms[size].keys;
    return switch (size) {
      case 0 -> sum(values, from, to);
      case 1 -> sum(values, terms[0], from, to);
      case 2 -> sum(values, terms[0], terms[1], from, to);
      default -> sum(values, terms[0], terms[1], terms[2], from, to);
    };
  }

  private static long sum(int[] values, int from, int to) {
    int part = (to - from) / 2;
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < from + part; i++) {
      wrapped += values[i] + values[i + part];
      high += (values[i] >> 16) + (values[i + part] >> 16);
    }
    return unwrap(wrapped, high);
  }

  private static long sum(int[] values, Term a, int from, int to) {
    int part = (to - from) / 2;
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < from + part; i++) {
      int first = values[i] & (sign(a, i) >> 31);
      int second = values[i + part] & (sign(a, i + part) >> 31);
      wrapped += first + second;
      high += (first >> 16) + (second >> 16);
    }
    return unwrap(wrapped, high);
  }

  private static long sum(int[] values, Term a, Term b, int from, int to) {
    int part = (to - from) / 2;
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < from + part; i++) {
      int first = values[i] & (sign(a, b, i) >> 31);
      int second = values[i + part] & (sign(a, b, i + part) >> 31);
      wrapped += first + second;
      high += (first >> 16) + (second >> 16);
    }
    return unwrap(wrapped, high);
  }

  private static long sum(int[] values, Term a, Term b, Term c, int from, int to) {
    int part = (to - from) / 2;
    int wrapped = 0;
    int high = 0;
    for (int i = from; i < from + part; i++) {
      int first = values[i] & (sign(a, b, c, i) >> 31);
      int second = values[i + part] & (sign(a, b, c, i + part) >> 31);
      wrapped += first + second;
      high += (first >> 16) + (second >> 16);
    }
    return unwrap(wrapped, high);
  }

  /** Returns a sum of ints, from that sum modulo 2^32 and the sum of their high halves. */
  private static long unwrap(int wrapped, int high) {
    return ((long) high << 16) + Integer.toUnsignedLong(wrapped - (high << 16));
  }
}
