package dev.maskfuse.processor;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Programs in every kind of class, with every kind of signature. */
class DeclarationsTest {
  @TestFactory
  Stream<DynamicTest> kernelsAgreeWithDirectCalls() {
    return Agreement.of(
        """
        records, enums and interfaces
        record R(Plane a, Plane b) { @P long f(R o) { return where(a).and(this.b).or(o.a()).xor(o.b).count(); } }
        enum E { X(3), Y(9) { }; final int n; E(int n) { this.n = n; }
          @P long f(Plane a) { return range(ordinal(), n + values().length).and(this == X ? a : not(a)).count(); } }
        sealed interface I { int K = 7; Plane p();
          @P default long f() { return low().count() + K; }
          @P static long f1(I i) { return i.low().count() + i.toString().length() * 0; }
          private Mask low() { return range(0, K).and(p()); } }
        record J(Plane p) implements I {}

        generic and inner classes
        static class G<T extends Plane> { final T p; G(T p) { this.p = p; }
          @P long f(T q) { T r = q; return where(p).and(r).count(); }
          @P <U extends List<? extends Plane>> long f1(U q) { return anyOf(q).and(q.get(0)).and(p).count(); } }
        static class Box<T> { T v; Box(T v) { this.v = v; } T get() { return v; } }
        static class Sub extends Box<Plane> { Sub(Plane p) { super(p); } @P long f() { return where(v).and(get()).count(); } }
        class In { Plane p; In(Plane p) { this.p = p; } @P long f() { return where(In.this.p).count(); } }

        overloads, variable arity and throws
        @P static long f(Plane a) { return where(a).count(); }
        @P static long f(Plane... a) { return anyOf(a).count(); }
        @P static long f(List<Plane> a) { return allOf(a).count(); }
        @P static long f(Plane a, int k) throws java.io.IOException {
          if (k < 0) throw new java.io.IOException("k = " + k); return not(a).count(); }

        names that the writer also uses
        @P long f(Plane self, Plane java, Plane dev, Plane test, long Objects, long Math, IntLane Plane) {
          return where(self).and(java).or(dev).xor(test).and(range(0, Objects)).and(gt(Plane, Math)).sum(Plane); }
        @P static long f1(Plane length, Plane count, Plane word, Plane i, long lo, long block, Plane Long, Plane Checks) {
          return range(lo, block).and(length).or(count).xor(word).andNot(i).or(Long).and(Checks).count(); }
        @P static long f2(Plane yield, Plane var, Plane[] record, long Programs) {
          return where(yield).and(var).and(anyOf(record)).count() + h(Programs); }
        private static long h(long x) { return t(x); }

        dollars and letters outside ASCII
        static final class A$ { Plane $L = Plane.full(64); }
        @P static long f$(Plane $, Plane a$b, IntLane $T, long $1L, A$ o, Plane[] $S) {
          Mask $m = where($).or(a$b); long $n = $m.and(gt($T, $1L)).and(o.$L).sum($T);
          return $n + range(0, $1L).and($m).and(anyOf($S)).count() + "$L".length(); }
        @P static long fé(Plane größe, Plane \\u884c, IntLane π) { return where(größe).and(行).sum(π); }

        type variables and classes named like the runtime's
        static class Checks { static int K = 3; } static class Objects { static int K = 4; }
        @P static <Long, Math, Contract> long f(Plane a, Plane b, long hi, Long x) {
          return range(0, hi).and(a).and(b).count() + Checks.K + Objects.K; }

        comments and strings
        @P static String f(Plane a) { /* <b> & {@code */ // */ \\\\u @x }
          return "*/ \\\\u002a \\" ' \\t\\r\\n\\0001 \\u2028 \\u0085 é" + '\\'' + '\\\\' + where(a).count(); }

        half of a surrogate pair that the source has elsewhere
        @P static String f(Plane a) { return "😀 \\ud83d\\ude01" + '\\ud83d' + where(a).count(); }

        a range of the user's own
        static Mask range(long lo, long hi) { return Masks.range(lo + 1, hi); }
        @P static long f(Plane a, long hi) { return range(0, hi).and(a).count() - dev.maskfuse.dsl.Masks.range(0, 9).count(); }
        static class N { static long range(long lo, long hi) { return hi - lo; }
          @P static long f(Plane a) { return where(a).count() + range(1, 5); } }
        """);
  }
}
