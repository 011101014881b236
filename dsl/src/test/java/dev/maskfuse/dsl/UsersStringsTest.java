package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.startsWith;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The values of predicates stay text of a bounded size, and never reach a kernel or a message. */
class UsersStringsTest {
  private static final String FACE = "\uD83D\uDE00";

  private record Sample(String value, String shown) {
    @Override
    public String toString() {
      return shown;
    }

    StringLane lane() {
      return StringLane.of(new String[] {value, null});
    }

    /** Returns each kind of predicate, true of the first row. */
    Mask mask() {
      StringLane lane = lane();
      return anyOf(eq(lane, value), eq(lane, "other"))
          .and(ge(lane, value))
          .and(between(lane, value, value))
          .and(in(lane, value))
          .and(startsWith(lane, value));
    }
  }

  private static final Sample PLAIN = new Sample("plain", "\"plain\"");

  static Stream<Sample> samples() {
    return Stream.of(
        new Sample("", "\"\""),
        new Sample("\");\r\n\t", "\"\\\");\\r\\n\\t\""),
        new Sample("\\u0022\\", "\"\\\\u0022\\\\\""),
        new Sample("$L $1 $> %s %n */ //", "\"$L $1 $> %s %n */ //\""),
        new Sample("\0\033\u0085\u2028\u202E", "\"\\u0000\\u001b\\u0085\\u2028\\u202e\""),
        new Sample("\uDE00 \uD83D", "\"\\ude00 \\ud83d\""),
        new Sample(FACE.repeat(100), "\"" + FACE.repeat(100) + "\""),
        new Sample("a" + FACE.repeat(100), "\"a" + FACE.repeat(99) + "\"..."),
        new Sample("\n".repeat(1 << 20), "\"" + "\\n".repeat(100) + "\"..."));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aStringChangesOnlyItsOwnLiteral(Sample sample) {
    Mask mask = sample.mask();
    Modes.in(Mode.NEVER, () -> assertEquals(1, mask.count()));
    Modes.in(Mode.ALWAYS, () -> assertEquals(1, mask.count()));
    assertEquals(PLAIN.mask().toString().replace(PLAIN.shown, sample.shown), mask.toString());
    String plain = PLAIN.mask().explain();
    assertEquals(plain.replace(PLAIN.shown, sample.shown), mask.explain());
    assertFalse(plain.substring(plain.indexOf("count is compiled")).contains(PLAIN.value));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void noMessageQuotesIt(Sample sample) {
    assertEquals(mismatch(PLAIN), mismatch(sample));
  }

  private static String mismatch(Sample sample) {
    Mask mask = sample.mask().and(Plane.full(3));
    return String.valueOf(assertThrows(IllegalArgumentException.class, mask::count).getMessage());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void noClassIsNamedAfterIt(Sample sample) {
    List<String> classes = new ArrayList<>();
    StackWalker stack = StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES);
    Mask mask = sample.mask();
    Modes.in(
        Mode.ALWAYS,
        () -> mask.forEachRow(row -> stack.forEach(frame -> classes.add(frame.getClassName()))));
    assertTrue(
        classes.stream().anyMatch(name -> name.matches("dev.maskfuse.dsl.cache.Kernel/0x\\w+")),
        classes::toString);
  }

  @Test
  void aLongListIsCut() {
    IntLane ints = IntLane.of(new int[1]);
    assertTrue(in(ints, LongStream.range(0, 100).toArray()).toString().endsWith(", 98, 99)"));
    assertTrue(in(ints, LongStream.range(0, 101).toArray()).toString().endsWith(", 99, ...)"));

    String[] values = IntStream.range(0, 1_000).mapToObj(Integer::toString).toArray(String[]::new);
    StringLane lane = PLAIN.lane();
    assertTrue(in(lane, values).toString().endsWith(", \"99\", ...)"));
    Mask merged = anyOf(Stream.of(values).map(value -> eq(lane, value)).toList());
    assertTrue(merged.explain().contains(", \"99\", ...)"));
  }
}
