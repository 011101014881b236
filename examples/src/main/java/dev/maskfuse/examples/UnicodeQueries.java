package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;

/** Questions about Unicode, in which a row is a code point and a block is a range. */
final class UnicodeQueries {
  private UnicodeQueries() {}

  @MaskProgram
  static long inBlock(Plane property, long lo, long hi) {
    return range(lo, hi).and(property).count();
  }

  @MaskProgram
  static long europeanCapitals(Plane upper, Plane latin, Plane greek, Plane cyrillic) {
    return anyOf(latin, greek, cyrillic).and(upper).count();
  }

  @MaskProgram
  static long caselessLetters(Plane letter, Plane upper, Plane lower, Plane han) {
    Mask cased = where(upper).or(lower);
    return where(letter).andNot(cased).andNot(han).count();
  }

  @MaskProgram
  static boolean anyMirroredLetter(Plane letter, Plane mirrored) {
    return where(letter).and(mirrored).any();
  }

  @MaskProgram
  static boolean allCased(Plane upper, Plane lower, long lo, long hi) {
    return where(upper).xor(lower).allIn(lo, hi);
  }

  @MaskProgram
  static Plane astralAlphanumerics(Plane letter, Plane digit) {
    return range(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT + 1)
        .and(anyOf(letter, digit))
        .keep();
  }
}
