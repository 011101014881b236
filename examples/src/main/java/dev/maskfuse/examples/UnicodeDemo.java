package dev.maskfuse.examples;

import static java.lang.Character.UnicodeScript.CYRILLIC;
import static java.lang.Character.UnicodeScript.GREEK;
import static java.lang.Character.UnicodeScript.HAN;
import static java.lang.Character.UnicodeScript.LATIN;
import static java.lang.Character.isDigit;
import static java.lang.Character.isLetter;
import static java.lang.Character.isLowerCase;
import static java.lang.Character.isMirrored;
import static java.lang.Character.isUpperCase;

import dev.maskfuse.runtime.Plane;
import java.io.PrintStream;
import java.lang.Character.UnicodeBlock;
import java.lang.Character.UnicodeScript;
import java.time.Duration;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Runs {@link UnicodeQueries} on the JDK's Unicode tables, and checks them by {@code Character}.
 */
public final class UnicodeDemo {
  private static final int CODE_POINTS = Character.MAX_CODE_POINT + 1;

  /** One property, in both libraries' forms. */
  private record Property(Plane plane, RoaringBitmap bitmap) {
    static Property of(IntPredicate test) {
      RoaringBitmap bitmap = RoaringBitmap.bitmapOf(codePoints().filter(test).toArray());
      bitmap.runOptimize();
      return new Property(Plane.of(bitmap, CODE_POINTS), bitmap);
    }

    static Property of(UnicodeScript script) {
      return of(c -> UnicodeScript.of(c) == script);
    }
  }

  private record Block(int lo, int hi) {
    static Block of(UnicodeBlock block) {
      IntSummaryStatistics ends = codePoints().filter(c -> isIn(block, c)).summaryStatistics();
      return new Block(ends.getMin(), ends.getMax() + 1);
    }
  }

  private final Property letter = Property.of(Character::isLetter);
  private final Property digit = Property.of(Character::isDigit);
  private final Property upper = Property.of(Character::isUpperCase);
  private final Property lower = Property.of(Character::isLowerCase);
  private final Property mirrored = Property.of(Character::isMirrored);
  private final Property latin = Property.of(LATIN);
  private final Property greek = Property.of(GREEK);
  private final Property cyrillic = Property.of(CYRILLIC);
  private final Property han = Property.of(HAN);

  private UnicodeDemo() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    run(System.out, Duration.ofMillis(400));
  }

  static void run(PrintStream out, Duration budget) {
    out.printf(Locale.ROOT, "Querying %,d code points.%n%n", CODE_POINTS);
    UnicodeDemo demo = new UnicodeDemo();
    Comparison table = new Comparison(out, budget);
    demo.count(table);
    demo.search(table);
    demo.keep(table);
    out.printf(
        "%nEvery answer matches java.lang.Character. Times are rough; see docs/performance.md.%n"
            + "The programs are in examples/src/main/java/%1$s.java%n"
            + "Their kernels are in examples/target/generated-sources/annotations/%1$sKernels.java%n",
        UnicodeQueries.class.getName().replace('.', '/'));
  }

  private void count(Comparison table) {
    Block arabic = Block.of(UnicodeBlock.ARABIC);
    table.row(
        "Letters in the Arabic block",
        count(c -> isIn(UnicodeBlock.ARABIC, c) && isLetter(c)),
        () -> UnicodeQueriesKernels.inBlock(letter.plane, arabic.lo, arabic.hi),
        () -> letter.bitmap.rangeCardinality(arabic.lo, arabic.hi));

    Set<UnicodeScript> european = EnumSet.of(LATIN, GREEK, CYRILLIC);
    table.row(
        "Latin, Greek and Cyrillic capitals",
        count(c -> isUpperCase(c) && european.contains(UnicodeScript.of(c))),
        () ->
            UnicodeQueriesKernels.europeanCapitals(
                upper.plane, latin.plane, greek.plane, cyrillic.plane),
        () -> {
          RoaringBitmap scripts = RoaringBitmap.or(greek.bitmap, cyrillic.bitmap);
          scripts.or(latin.bitmap);
          return (long) RoaringBitmap.andCardinality(scripts, upper.bitmap);
        });

    table.row(
        "Caseless letters that are not Han",
        count(c -> isLetter(c) && !isUpperCase(c) && !isLowerCase(c) && UnicodeScript.of(c) != HAN),
        () ->
            UnicodeQueriesKernels.caselessLetters(
                letter.plane, upper.plane, lower.plane, han.plane),
        () -> {
          RoaringBitmap rest = RoaringBitmap.andNot(letter.bitmap, han.bitmap);
          rest.andNot(upper.bitmap);
          return (long) RoaringBitmap.andNotCardinality(rest, lower.bitmap);
        });
  }

  private void search(Comparison table) {
    table.row(
        "Is any letter mirrored?",
        codePoints().anyMatch(c -> isLetter(c) && isMirrored(c)),
        () -> UnicodeQueriesKernels.anyMirroredLetter(letter.plane, mirrored.plane),
        () -> RoaringBitmap.intersects(letter.bitmap, mirrored.bitmap));

    Block extended = Block.of(UnicodeBlock.LATIN_EXTENDED_A);
    table.row(
        "Has all of Latin Extended-A exactly one case?",
        IntStream.range(extended.lo, extended.hi).allMatch(c -> isUpperCase(c) != isLowerCase(c)),
        () -> UnicodeQueriesKernels.allCased(upper.plane, lower.plane, extended.lo, extended.hi),
        () ->
            RoaringBitmap.xor(
                    upper.bitmap.selectRange(extended.lo, extended.hi),
                    lower.bitmap.selectRange(extended.lo, extended.hi))
                .contains(extended.lo, extended.hi));
  }

  private void keep(Comparison table) {
    Property expected = Property.of(c -> c > Character.MAX_VALUE && (isLetter(c) || isDigit(c)));
    Supplier<Plane> kernel =
        () -> UnicodeQueriesKernels.astralAlphanumerics(letter.plane, digit.plane);
    if (!kernel.get().equals(expected.plane)) {
      throw new IllegalStateException("The kept rows differ from those that Character gives");
    }
    table.row(
        "Letters and digits past U+FFFF, kept",
        expected.plane.count(),
        () -> kernel.get().count(),
        () -> {
          RoaringBitmap kept = letter.bitmap.selectRange(Character.MAX_VALUE + 1, CODE_POINTS);
          kept.or(digit.bitmap.selectRange(Character.MAX_VALUE + 1, CODE_POINTS));
          return kept.getLongCardinality();
        });
  }

  private static boolean isIn(UnicodeBlock block, int codePoint) {
    return block.equals(UnicodeBlock.of(codePoint));
  }

  private static long count(IntPredicate test) {
    return codePoints().filter(test).count();
  }

  private static IntStream codePoints() {
    return IntStream.range(0, CODE_POINTS);
  }
}
