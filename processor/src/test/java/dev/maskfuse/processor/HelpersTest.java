package dev.maskfuse.processor;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Inlined helpers mean what calls of them mean. */
class HelpersTest {
  @TestFactory
  Stream<DynamicTest> kernelsAgreeWithDirectCalls() {
    return Agreement.of(
        """
        early returns
        static Mask pick(Plane a, Plane b, int k) { if (k < 0) return where(a); t(1);
          if (k > 0) { if (k > 2) return not(b); t(2); if (k == 2) throw new IllegalStateException(); } else { return where(b); }
          t(3); return where(a).xor(b); }
        private static long clamp(long x) { if (x < 0) return 0; if (x > 64) { return 64; } x--; return x + 1; }
        private static boolean ok(int k) { if (k > 1) return true; if (k < 0) return false; return t(k) == 0; }
        private static void check(int k) { if (k >= 0) return; throw new IllegalArgumentException(); }
        @P static long f(Plane a, Plane b, int k, long n) { return pick(a, b, k).and(range(0, clamp(n))).or(pick(b, a, k - 1)).count(); }
        @P static long f1(Plane a, int k) { check(k); return ok(k) && ok(k + 1) ? where(a).count() : -1; }

        optional filters
        static Mask and(Mask m, Plane p) { return p == null ? m : m.and(p); }
        static Plane or(Plane p, Plane q) { return p != null ? p : q; }
        @P static long f(Plane a, Plane b, Plane c) { return and(and(where(or(a, b)), b), c).count(); }

        a helper that always throws
        private static Mask fail() { throw new UnsupportedOperationException(); }
        private static long no() { throw new ArithmeticException(); }
        @P static long f(Plane a, int k) { return t(1) + (k > 0 ? where(a) : fail()).count() + (k > 2 ? t(2) + no() : t(3)); }
        @P static long f1(Plane a, int k) { if (k > 1 && no() > 0) return 1; if (k < 0) return fail().count(); return where(a).count(); }

        overloads and variable arity
        static Mask h(Plane p) { return where(p); } static Mask h(Mask m) { return not(m); }
        static Mask h(long n) { return range(0, n); } static Mask h(int n) { return range(0, 9); } static Mask h(Integer n) { return range(0, 5); }
        static Mask h(Plane p, Plane... more) { return anyOf(more).andNot(p); }
        @P static long f(Plane a, Plane b, Plane[] c, int k) {
          return h(h(a)).xor(h(k)).xor(h(30L)).xor(h(Integer.valueOf(k))).xor(h(t(1, a), t(2, b), t(3, a))).xor(h(a, c)).count(); }

        generic helpers
        static <T extends Plane> Mask g(T p, List<T> more) { T q = more.get(0); return where(p).and(q); }
        private static <T> T id(T x) { return x; }
        private static <T> T either(boolean c, T x, T y) { return c ? x : y; }
        @P static long f(Plane a, List<Plane> p, boolean c) { return id(g(id(a), p)).or(either(c, a, p.get(1))).count(); }
        @P static String f1(Plane a, boolean c) { return "" + either(c, 1, 2) + id(3).toString() + where(a).count(); }

        instance helpers and helpers of siblings
        record R(Plane p) { Mask m(long n) { return range(0, n).and(p); } }
        static class U { private static final int K = 5; private static Mask low(R r) { return r.m(K); } }
        static R none(R r, boolean c) { return c ? r : null; }
        static class V { @P static long f(R r, boolean c) { return U.low(r).or(none(r, c).m(t(9))).or(new R(r.p).m(20)).count(); } }

        a helper that assigns its parameter, and a program as a helper
        static Mask h(Mask m, long n) { n /= 2; m = m.and(range(0, n)); return m; }
        @P static long f(Plane a, long n) { Mask m = where(a); return h(m, n).count() + m.count() * n; }
        @P static long f1(Plane a) { return f(a, 8) + not(a).count(); }

        a helper's early return of a value that it computed
        private static long h(Plane a, int k) { long n = where(a).count(); if (k > 0) { long m = n * k; if (k > 1) return m; n = m + 1; } return n; }
        private static Mask g(Plane[] p, int k) { if (k < 0) return range(0, 9); if (k < 3) { Plane q = p[k]; if (q != null) return where(q); } return anyOf(p); }
        private static Plane e(Plane[] p, int k) { if (k > 0) { if (k > 1) return p[2]; else t(1); } else if (k < 0) return null; return p[0]; }
        private static boolean b(int k, boolean c) { if (c) { if (k > 0) return true; } else if (k > 1) return false; return k == 0; }
        @P static long f(Plane a, int k) { return h(a, k) + h(a, k - 1); }
        @P static long f1(Plane[] p, int k) { return g(p, k).xor(g(p, k + 1)).or(e(p, k)).count(); }
        @P static long f2(Plane a, int k, boolean c) { return b(k, c) ? where(a).count() : b(k + 1, !c) ? 1 : 2; }

        helpers in conditions and arguments that assign
        private static long twice(long x) { x *= 2; return x; }
        private static long first(long x, long y) { return x; }
        private static int narrow(long x) { return (int) x; }
        private static double half(double x) { return x / 2; }
        private static Long box(long x) { if (x < 0) return null; return x; }
        private static long sum(int... xs) { return xs.length == 0 ? 0 : xs[0] + xs.length; }
        @P static double f(Plane a, long n, int k) { return first(n, n = twice(n)) + n + first(t(1), t(2)) + half(k) + narrow(n << 31)
          + box(k) + sum() + sum(k, 'a') + where(a).count(); }
        @P static long f1(Plane a, long n) { first(t(1), 5 / n); twice(where(a).count()); box(n); return n; }

        a helper that uses a caller's names for other things
        static final int n = 5; static final Plane a = Plane.full(64);
        private static Mask h() { return range(0, n).and(a); }
        @P static long f(Plane a, long n) { return h().xor(a).count() + n; }

        generic helpers on numbers and null
        private static <T> T or(T x, T y) { return x != null ? x : y; }
        private static <T extends Comparable<T>> boolean less(T x, T y) { return x.compareTo(y) < 0; }
        @P static long f(Plane a, Plane b, long n) { return where(or(a, b)).count() + or(n, 2L) + (less(n, 9L) ? 1 : 0); }

        inherited and hidden members
        static class A { int k = 1; static int s() { return 1; } int v() { return 1; } final Mask m() { return range(0, k * 9 + v()); } }
        static class B extends A { int k = 2; static int s() { return 2; } @Override int v() { return 2; }
          private Mask own() { return range(0, ((A) this).k + k + s() + A.s()); }
          @P long f(Plane a) { return m().xor(own()).and(a).count(); } }

        a helper that a generic class passes down
        static class A<T extends Plane> { T p; final Mask m() { return where(p); } }
        static class B<U extends Plane> extends A<U> { B(U u) { p = u; } @P long f() { return m().count(); } }
        @P static <V extends B<Plane>> long f1(B<? extends Plane> b, V v) { return b.m().xor(v.m()).count(); }

        a private member of the outer class on a subclass
        static class A { private int v() { return 1; } private static final int K = 3; }
        static class B extends A { int v() { return 2; } @P long f(Plane a) { return ((A) this).v() + v() * 10 + A.K + where(a).count(); } }

        a record with its own accessor, and an enum's helper
        record R(Plane p, long n) { @Override public long n() { return n + 1; } @P long f() { return where(p).count() + n(); } }
        enum E { X, Y; Mask m(Plane a) { return this == X ? where(a) : not(a); } }
        @P static long f1(E e, Plane a) { return e.m(a).xor(E.Y.m(a)).count(); }
        """);
  }
}
