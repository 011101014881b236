package dev.maskfuse.processor;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Scalars and operands have Java's values, and Java's order of evaluation. */
class ScalarsTest {
  @TestFactory
  Stream<DynamicTest> kernelsAgreeWithDirectCalls() {
    return Agreement.of(
        """
        literals and constants
        private static final long BIG = 1L << 40; private static final byte B = -3; private static final char C = 'x';
        private static final double NAN = 0.0 / 0; private static final float F = -0f; private static final String S = "s" + 1;
        @P static String f(Plane a, int k) {
          return where(a).and(range(0b1, 0x2_0)).count() + " " + 017 + -2147483648 + -9223372036854775808L + 0xFFFFFFFF
            + (k - B) + - -k + -B + C + (C + 1) + NAN + F + 1e-320 + 0x1p3 + S + BIG * BIG + Integer.MAX_VALUE * k + (char) (C + k) + ~k + 7 / k; }

        assignments
        @SuppressWarnings("lossy-conversions") @P static String f(Plane a, int k, long n) {
          byte b = 100; b += 100; b >>>= 1; char c = 'a'; c++; short s = 1; s *= 2.5; Integer w = k; w++; String z = "z"; z += k + 1;
          k += k++ + ++k; n -= k - 1; n <<= 65; k /= 0.3; int x, y; x = y = k--; x += x = 2; boolean q = n > 9; q ^= k > 0;
          n += where(a).count(); float g = n; g /= 3;
          return "" + b + c + s + w + z + k + n + x + y + q + g; }

        conditionals of a narrow type and a constant
        @P static String f(Plane a, boolean c) { char x = 'x'; var v = c ? x : 0; return "" + v + where(a).count(); }
        @P static String f1(Plane a, boolean c) { return "" + (c ? (char) (65 + where(a).count()) : 66); }
        @P static String f2(Plane a, boolean c) { int k = 66; var v = c ? 'a' : k; var w = c ? 'a' : -1; return "" + v + w + where(a).count(); }
        @P static long f3(Plane a, boolean c) { byte b = 1; return h(c ? b : 2) + where(a).count(); }
        private static long h(byte x) { return 1; } private static long h(int x) { return 2; }

        conditionals of a narrow type and a copy of a constant
        @P static String f(Plane a, boolean c) { final int k = 66; int j = k; return "" + (c ? 'a' : j) + where(a).count(); }
        private static String h(boolean c, int j) { return "" + (c ? j + 1 : Character.valueOf('a')); }
        @P static String f1(Plane a, boolean c) { final int k = 66; return h(c, k) + where(a).count(); }
        static final class S { final int k = 66; @P String f(Plane a, boolean c) { return "" + (c ? 'a' : this.k) + where(a).count(); } }

        conditionals that promote and unbox
        @P static String f(Plane a, boolean c, int k) { Integer none = null;
          return "" + (c ? where(a).count() : 1.5f) + (k > 0 ? 1 : k < 0 ? none : Integer.valueOf(2)) + (c ? null : k); }

        a boxed condition that chooses nothing
        @P static long f(Plane a, Boolean c) { if (c) { } return where(a).count(); }
        @P static long f1(Plane a, Boolean c) { Mask m = where(a); return (c ? m : m).count(); }

        order of operands
        @P static long f(Plane a, Plane[] p, int k, long n) {
          return t(1) + range(t(0), t(40)).and(t(2, a)).or(p[k++]).xor(anyOf(t(3, p[k]), not(t(4, a)), t(5, p[0]))).count() * t(n)
            - (t(6) > n && where(t(7, a)).atLeast(t(30)) || t(8) > k ? t(9) : where(p[1]).count()); }
        @P static long f1(Plane a, IntLane v) { return between(v, t(1), t(9)).and(in(v, t(2), t(3), where(a).count())).sum(v); }

        a field that changes between reads
        static final class S { Plane p, q; int n; S(Plane p, Plane q) { this.p = p; this.q = q; }
          Plane swap() { Plane o = p; p = q; q = o; n++; return p; }
          @P long f() { Mask m = where(p); return n + m.xor(swap()).or(allOf(p, swap(), p)).count() * n + where(p).count(); } }

        an array that changes after it is read
        static void clear(Plane[] p) { p[0] = Plane.empty(64); }
        @P static long f(Plane[] p) { Mask m = anyOf(p); clear(p); return m.count() * 100 + anyOf(p).count(); }
        @P static long f1(Plane[] p, boolean c) { Mask m = anyOf(p); if (c) Arrays.fill(p, Plane.empty(64)); return m.count(); }
        @P static long f2(IntLane v) { long[] k = {1, 2}; Mask m = in(v, k); Arrays.fill(k, 3); return m.count(); }

        an array that changes while an object is joined to a string
        static final class W { final long[] k = {1, 2}; @Override public String toString() { k[1] = 99; return "w"; } }
        @P static String f(IntLane v) { W w = new W(); Mask m = in(v, w.k); String s = "" + w; return m.count() + s; }

        an array that changes while its rows are passed on
        static final class W implements java.util.function.LongConsumer { final Plane[] p; final long[] k = {1, 2}; W(Plane[] p) { this.p = p; }
          @Override public void accept(long row) { t(row); p[0] = Plane.full(64); k[0] = 3; } }
        @P static long f(Plane[] p, IntLane v) { W w = new W(p); Mask m = anyOf(p).xor(in(v, w.k)); m.forEachRow(w); return m.count(); }
        @P static long f1(Plane[] p, IntLane v) { W w = new W(p); RowCursor rows = allOf(p).or(in(v, w.k)).cursor(); w.accept(0); return rows.next() + rows.advance(30); }

        an array that the terminal writes to
        static long[] two() { return new long[] {1, 2}; }
        @P static long f(IntLane v) { long[] k = two(); long[] o = Objects.requireNonNull(k); in(v, k).keepInto(o); return o[0]; }
        @P static long f1(IntLane v, Plane[] p) { long[] k = Arrays.copyOf(two(), p.length + 2); in(v, k).countEach(p, k); return k[0]; }
        @P static long f2(IntLane v) { long[] k = Arrays.copyOf(two(), 16); in(v, k).sumBy(v, v, new long[16], k); return k[1] + k[2]; }

        a null that is unboxed before a later operand
        static Long maybe(boolean c) { return c ? null : 0L; } static long traced(Long k, long n) { return t(n); }
        @P static long f(Plane a, boolean c) { Long k = maybe(c); return k + range(0, t(1)).and(a).count(); }
        @P static long f1(Plane a, boolean c) { return range(maybe(c), range(0, t(1)).and(a).count()).count(); }
        @P static long f2(Plane a, boolean c) { Long k = maybe(c); k += range(0, t(1)).and(a).count(); return k; }
        @P static long f3(Plane a, boolean c) { Long k = maybe(c); return new long[] {maybe(false), t(1), k, range(0, t(2)).and(a).count()}[0]; }
        @P static String f4(Plane a, boolean c) { Long k = maybe(c); return k + ("" + range(0, t(1)).and(a).count()) + traced(k, where(a).count())
          + (k == Long.valueOf(where(a).count())); }
        @P static boolean f5(Plane a, boolean c) { Long k = maybe(c); return k == range(0, t(1)).and(a).count(); }

        a bad range before a side effect
        @P static long f(Plane a, long lo, long hi) { Mask m = range(lo, hi); t(1); return m.and(a).count(); }

        a bad range that is never used
        @P static long f(Plane a, long lo, long hi, boolean c) { Mask m = range(lo, hi); return c ? m.and(a).count() : 0; }

        lengths that differ in a mask that is never used
        @P static long f(Plane a, int k, boolean c) { Mask m = where(a).and(Plane.full(63 + k)); return c ? m.count() : 0; }

        several terminals
        @P static double f(Plane a, Plane b, IntLane v) { Mask m = where(a); long n = m.count(); m = m.and(b); long o = n;
          n = m.count(); if (!m.any()) return -1; Plane kept = m.keep(); long[] out = new long[2]; m.rowsInto(0, out);
          return (double) o / n + not(kept).count() + m.max(v).orElse(0) + out[1] + kept.length(); }

        a result that has two names
        @P static long f(Plane a) { long n = where(a).count(); return h(n); }
        @P static long f1(Plane a) { long n; long m = n = where(a).count(); return m + n; }
        @P static int f2(Plane a) { long[] out = new long[3]; long n = where(a).rowsInto(0, out); return (int) (n << 33 >> 33); }
        @P static Object f3(Plane a) { return where(a).count(); }
        @P static double f4(Plane a) { return where(a).count(); }
        @P static long f5(Plane a, boolean c) { long n = where(a).count(); if (c) return h(n); return n + 1; }
        private static long h(long x) { return x; }

        library calls
        @P static long f(List<? extends Plane> p, Plane a, long n) {
          var first = Objects.requireNonNull(p.get(0), "first"); Object o = a;
          return range(Math.max(0, n - 9), Math.min(n, first.length())).and(first).and((Plane) o).count()
            + String.format("%d", n).length() + Long.SIZE + java.util.concurrent.TimeUnit.DAYS.toHours(1); }

        a copy of an array
        @P static long f(Plane[] p) { return anyOf(p.clone()).count(); }

        definite assignment
        @P static long f(Plane a, boolean c, int k) { long x; if (c && (x = where(a).count()) > 30) return x;
          final long y; if (k > 0) { long z = t(1); y = z; } else if (k < 0) throw new IllegalStateException(); else { long z = 2; y = z; }
          long w; if (true) w = y; return w; }
        @P static long f1(Plane a, boolean c) { long x; if (!c || (x = where(a).count()) < 30) return 0; return x; }
        @P static long f2(Plane a, long n, boolean c) { long x; if (c && (x = n) > 3) return x; return where(a).count(); }
        @P static void f3(Plane a, int k) { if (k > 0) { if (k > 1) return; t(1); } else { t(where(a).count()); return; } t(2); }

        a local that is declared as a supertype
        @P static long f(Plane a) { Object o = "s"; CharSequence s = "s"; long n = 1; return h(o) + h(s) + h(n) + where(a).count(); }
        @P static <T> long f1(Plane a, T x) { T y = null; if (x != null) y = x; return (y == null ? 1 : 0) + where(a).count(); }
        static long h(Object o) { return 100; } static long h(CharSequence o) { return 200; } static long h(String o) { return 400; }

        locals that are constants
        @P static String f(Plane a, boolean c) { final int k = 3; byte b = k; final String s = "a"; Character w = 65; final long big = 1 << k;
          return "" + b + w + (s + "b" == "ab") + big + where(a).count(); }

        copies of constants, which are not constants
        @P static boolean f(Plane a) { final String s = "a"; String u = s; return where(a).any() && u + "b" == "ab"; }
        @P static long f1(Plane a, boolean c) { final int zero = 0; int n = zero; return c ? 1 / n : where(a).count(); }

        a type argument that chooses no overload
        @P static long f(Plane a) { return where(Objects.<Plane>requireNonNull(a)).count(); }

        a side that is never taken
        @P static long f(Plane a, Plane b, IntLane v, boolean c, long n) { Mask m = where(a);
          if (c) m = c ? not(m) : range(n, 9).and(b).or(in(v, 1, 2, 3, 4, 5, 6, 7, 8, n));
          return m.xor(in(v, 10, 11)).count(); }

        a constant condition
        static final boolean ON = true; private static final int ZERO = 0;
        @P static long f(Plane a) { if (!ON) return 1; Mask m = ON ? where(a) : not(a); return ZERO > 0 ? 5 : m.count(); }

        integer scalars on a lane
        @P static long f(IntLane v, int k, long n) { Integer w = k; char c = 3; byte b = -1;
          return gt(v, w).or(eq(v, c)).xor(in(v, b, c, w, n)).andNot(between(v, n << 32, Long.MAX_VALUE)).or(matches(v, k, 3)).count(); }

        doubles and floats on a lane
        @P static long f(int k, long n) { DoubleLane d = DoubleLane.wrap(new double[] {0.1, 0.1f, 1, 2, -0.0, 9007199254740992.0}); float g = 0.1f;
          return eq(d, g).count() + 10 * gt(d, k).count() + 100 * in(d, k, 0.1, n).count() + 1000 * ge(d, 9007199254740993L).count()
            + 10000 * between(d, k / 2, 9007199254740991L + k).count() + 100000 * lt(d, k / 2).count(); }

        int bounds that would overflow as ints
        @P static long f(Plane a, int k) { int lo = k, hi = Integer.MAX_VALUE; return range(lo, hi).count() + range(0, hi + k).count() + range(0, 'a').count()
          + (where(a).atLeast(hi) ? 1 : 0) + (where(a).allIn(k, k + 1) ? 1 : 0); }

        a value that is boxed twice
        @P static boolean f(Plane a, long n) { Long x = n + 1000; Long y = x; Object o = where(a).count(); return x == y && o.equals(34L); }

        arrays of arrays
        static final Plane[][] GRID = {{Plane.full(64)}, {Plane.empty(64), Plane.full(64)}};
        @P static long f(int k) { return where(GRID[k][k]).or(anyOf(GRID[0])).count() + GRID[k].length; }

        a choice between collections
        @P static long f(List<Plane> p, boolean c) { Collection<Plane> all = c ? p : p.subList(0, 1); return anyOf(all).count(); }

        a variable that is assigned in a condition
        @P static long f(Plane a, int k, boolean c) { long n = 0; if (c || (n = t(5)) > k++) n += k; boolean d = k > 0 && k-- > 1;
          return (d ? n++ : k++) + n * 10 + k * 100 + where(a).count(); }
        """);
  }
}
