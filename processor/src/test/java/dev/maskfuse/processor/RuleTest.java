package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule fires where it should and nowhere else, as the kernel's Javadoc reports. */
class RuleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          where(a).and(b).and(c);                          a & b & c;       Flatten
          where(a).xor(where(b).xor(c));                   a ^ b ^ c;       Flatten
          where(a).and(b).or(c);                           (a & b) | c;     none
          not(anyOf(a, b));                                ~a & ~b;         PushNotToLeaves
          not(where(a).xor(b));                            ~a ^ b;          PushNotToLeaves
          not(not(a));                                     a;               PushNotToLeaves
          where(a).andNot(b);                              a & ~b;          none
          where(a).andNot(a);                              none;            FoldConstants
          anyOf(a, b, a, anyOf());                         a | b;           FoldConstants
          where(a).xor(allOf());                           ~a;              FoldConstants
          where(a).xor(not(b));                            a ^ ~b;          none
          allOf(a, b).or(c).xor(allOf(b, a));              (#1 | c) ^ #1 where #1 = a & b; ShareSubexpressions
          allOf(a, b).xor(anyOf(a, b));                    (a & b) ^ (a | b); none
          anyOf(a, b).and(anyOf(c, a));                    a | (b & c);     ExtractCommonTerms
          where(a).or(allOf(b, a));                        a;               ExtractCommonTerms
          anyOf(a, b).and(anyOf(c, not(a)));               (a | b) & (c | ~a); none
          allOf(range(lo, hi), a, b);                      a & b;           RangesToBounds
          range(lo, hi);                                   all;             RangesToBounds
          not(x);                                          ~x & xValid;     LowerNulls
          where(x).or(not(x));                             xValid;          LowerNulls, ExtractCommonTerms, FoldConstants
          allOf(ge(n, lo), lt(n, hi));                     [ge(n, lo) & lt(n, hi)] & nValid; LowerNulls, Flatten, FoldConstants, MergeIntervals
          allOf(ge(n, lo), lt(m, hi));                     ge(n, lo) & nValid & lt(m, hi) & mValid; LowerNulls, Flatten
          anyOf(eq(n, 1), a, eq(n, hi));                   (in(n, 1, hi) & nValid) | a; LowerNulls, MergeEqualities
          allOf(ne(n, 1), ne(n, 2));                       ~in(n, 1, 2) & nValid; LowerNulls, Flatten, FoldConstants, MergeEqualities
          anyOf(eq(n, 1), eq(m, 2));                       (eq(n, 1) & nValid) | (eq(m, 2) & mValid); LowerNulls
          anyOf(eq(n, 1), lt(n, 0));                       nValid & (eq(n, 1) | lt(n, 0)); LowerNulls, ExtractCommonTerms
          isNotTrue(a);                                    ~a;              none
          range(lo, hi).or(a);                             range(lo, hi) | a; none
          where(a).andNot(range(lo, hi));                  a & ~range(lo, hi); none
          """)
  void lowers(String mask, String optimised, String rules) {
    String kernel =
        Compiled.of(
                "@MaskProgram static long f(Plane a, Plane b, Plane c, BoolLane x, IntLane n, IntLane m, long lo, long hi) { return "
                    + mask
                    + ".count(); }")
            .kernelSource();
    assertTrue(kernel.contains("Optimised: " + optimised + "\n"), kernel);
    assertTrue(kernel.contains("Rules:     " + rules + "\n"), kernel);
  }
}
