package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;

/** Each span and tile is kept in the form that suits it. */
class SpanFormsTest {
  private static Node span(LongPredicate member) {
    Plane plane = Form.BUILT.make(Model.ofRows(1 << 18, member));
    return ((TreePlane) plane).root.child(0);
  }

  @Test
  void aFewRowsOrRunsAreListed() {
    assertInstanceOf(ListedSpan.class, span(row -> row % 3_000 == 0));
    assertInstanceOf(ListedSpan.class, span(row -> row % 3_000 < 700));
  }

  @Test
  void moreAreCoded() {
    Node span = span(row -> row % 100 == 0);
    assertInstanceOf(CodedSpan.class, span);
    assertEquals(0, span.flat());
  }

  @Test
  void aSpanIsSplitOnceItsWordsPass12000Bytes() {
    assertInstanceOf(CodedSpan.class, span(row -> row < 23 * 4_096 && row % 2 == 0));
    assertInstanceOf(SplitSpan.class, span(row -> row < 24 * 4_096 && row % 2 == 0));
  }

  @Test
  void aTileIsFlatOnceAListOfItWouldBeNearlyAsLarge() {
    assertEquals(0b10, span(row -> row < 8_192 && row % (row < 4_096 ? 32 : 16) == 0).flat());
  }

  @Test
  void aTileIsFlatOnce44WordsHaveNoCode() {
    assertEquals(
        0b10,
        span(row ->
                row % 64 < 6 && row % 2 == 0 && row % 4_096 < (row / 4_096 == 1 ? 44 : 43) * 64L)
            .flat());
  }
}
