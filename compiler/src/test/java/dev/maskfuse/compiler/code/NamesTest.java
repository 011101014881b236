package dev.maskfuse.compiler.code;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void aNameThatIsTakenGetsTheNextNumber() {
    Identifiers names = new Identifiers(List.of("word"));
    names.reserve("word3");
    assertEquals(
        List.of("word2", "word4", "word5"),
        Stream.generate(() -> names.fresh("word")).limit(3).toList());
    assertEquals("Word", Identifiers.capitalised("word"));
  }

  @Test
  void aCallTakesTheNarrowestOverloadThatFits() {
    Value wide = Value.of(1L);
    assertEquals(int.class, Members.call(Math.class, "min", 1, 2).type());
    assertEquals(long.class, Members.call(Math.class, "min", 1, wide).type());
    assertEquals(long.class, Members.call(Math.class, "min", wide, 1).type());
    assertThrows(AssertionError.class, () -> Members.call(Integer.class, "bitCount", wide));
    assertThrows(AssertionError.class, () -> Members.call(Long.class, "bitCount", "text"));
    assertThrows(AssertionError.class, () -> Members.call(Integer.class, "parseInt", 1));
  }
}
