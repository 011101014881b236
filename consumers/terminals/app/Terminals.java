package app;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.isNull;
import static dev.maskfuse.dsl.Masks.lookup;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.matches;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Every terminal and kind of operand, so that the kernels call all of the contract. */
final class Terminals {
  private Terminals() {}

  @MaskProgram
  static long countOverlap(Operands data) {
    return anyOf(data.a(), data.b()).andNot(data.c()).count();
  }

  @MaskProgram
  static long countInWindow(Operands data) {
    return range(5, 290_000).and(data.a()).and(data.b()).and(data.c()).count();
  }

  @MaskProgram
  static long countOne(Operands data) {
    return range(5, 290_000).and(data.a()).count();
  }

  @MaskProgram
  static long countRanges(Operands data) {
    return range(70, 9_000).or(range(100_000, 200_001)).xor(data.a()).count();
  }

  @MaskProgram
  static boolean any(Operands data) {
    return allOf(data.a(), data.b()).any();
  }

  @MaskProgram
  static boolean all(Operands data) {
    return where(data.a()).or(not(data.b())).all();
  }

  @MaskProgram
  static boolean allIn(Operands data) {
    return anyOf(data.a(), data.b()).allIn(100_000, 140_000);
  }

  @MaskProgram
  static boolean atLeast(Operands data) {
    return allOf(data.a(), data.c()).atLeast(900);
  }

  @MaskProgram
  static Plane keepEdited(Operands data) {
    return where(data.a()).andNot(data.b()).keep();
  }

  @MaskProgram
  static Plane keepUnion(Operands data) {
    return anyOf(data.a(), data.b(), data.c()).keep();
  }

  @MaskProgram
  static long arrays(Operands data) {
    return anyOf(data.planes()).andNot(allOf(data.planes())).count();
  }

  @MaskProgram
  static long nulls(Operands data) {
    return not(data.flags()).or(isNull(data.ints())).count();
  }

  @MaskProgram
  static long predicates(Operands data) {
    return in(data.ints(), 1, 5)
        .or(matches(data.longs(), 4, 6))
        .or(lookup(data.ints(), data.a()))
        .or(in(data.doubles(), 2.0, 3.5))
        .count();
  }

  @MaskProgram
  static long sumInts(Operands data) {
    return where(data.a()).and(gt(data.doubles(), 2.0)).sum(data.ints());
  }

  @MaskProgram
  static long sumLongs(Operands data) {
    return where(data.a()).and(lt(data.ints(), 4)).sum(data.longs());
  }

  @MaskProgram
  static double sumDoubles(Operands data) {
    return where(data.b()).sum(data.doubles());
  }

  @MaskProgram
  static OptionalInt minInt(Operands data) {
    return where(data.a()).min(data.ints());
  }

  @MaskProgram
  static OptionalLong maxLong(Operands data) {
    return where(data.a()).max(data.longs());
  }

  @MaskProgram
  static OptionalDouble maxDouble(Operands data) {
    return where(data.b()).max(data.doubles());
  }

  @MaskProgram
  static void keepInto(Operands data) {
    where(data.a()).xor(data.b()).keepInto(data.out());
  }

  @MaskProgram
  static int rowsInto(Operands data) {
    return where(data.a()).andNot(data.b()).rowsInto(99_000, data.out());
  }

  @MaskProgram
  static int offsetsInto(Operands data) {
    return where(data.a()).andNot(data.b()).offsetsInto(99_000, data.offsets());
  }

  @MaskProgram
  static void forEachRow(Operands data) {
    allOf(data.a(), data.b()).forEachRow(data.rows());
  }

  @MaskProgram
  static void forEachRun(Operands data) {
    anyOf(data.a(), data.b()).forEachRun(data.runs());
  }

  @MaskProgram
  static void countEach(Operands data) {
    anyOf(data.a(), data.b()).countEach(data.planes(), data.out());
  }

  @MaskProgram
  static void countBy(Operands data) {
    where(data.a()).countBy(data.ints(), data.out());
  }

  @MaskProgram
  static void sumBy(Operands data) {
    where(data.a()).sumBy(data.ints(), data.ints(), data.out());
  }

  @MaskProgram
  static long chosen(Operands data) {
    Mask rows = where(data.a());
    if (data.b().count() % 2 == 0) {
      rows = rows.and(data.b());
    }
    return rows.count();
  }
}
