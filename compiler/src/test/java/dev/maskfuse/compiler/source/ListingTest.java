package dev.maskfuse.compiler.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Brackets stand where Java needs them, or a reader does, and nowhere else. */
class ListingTest {
  private static final Value A = new Value.Local(long.class, "a");
  private static final Value B = new Value.Local(long.class, "b");
  private static final Value P = new Value.Local(boolean.class, "p");

  private static void assertText(String expected, Value value) {
    Routine routine =
        new Routine("f", "Why.", void.class, List.of(), List.of(new Statement.Do(value)));
    assertEquals("// Why.\nvoid f() {\n  " + expected + ";\n}", Listing.of(List.of(routine)));
  }

  @Test
  void arithmetic() {
    Value sum = A.apply(Operator.PLUS, B);
    assertText("a - (a + b)", A.apply(Operator.MINUS, sum));
    assertText("(a + b) * 2", sum.apply(Operator.TIMES, 2));
    assertText("a * b + 1", A.apply(Operator.TIMES, B).apply(Operator.PLUS, 1));
    assertText("a + b < b", sum.apply(Operator.LESS, B));
  }

  @Test
  void words() {
    assertText("(a + b) & ~a", A.apply(Operator.PLUS, B).and(A.not()));
    assertText("(a & b) | b", A.and(B).or(B));
    assertText("~(a | b)", A.or(B).not());
    assertText("(a & b) == 0", A.and(B).isZero());
  }

  @Test
  void conditions() {
    Value both = P.apply(Operator.AND_THEN, A.isZero());
    assertText("p && a == 0 && !p", both.apply(Operator.AND_THEN, P.not()));
    assertText("(p || p) && p", P.apply(Operator.OR_ELSE, P).apply(Operator.AND_THEN, P));
    assertText("(p ? a : b) + 1", P.choose(A, B).apply(Operator.PLUS, 1));
  }

  @Test
  void wordsThatChangeNothingAreLeftOut() {
    assertText("a & b", A.and(Value.all()).and(B).and(A));
    assertText("0L", A.and(Value.all().not()));
    assertText("-1L", A.or(Value.none().not()));
    assertText("a ^ a ^ -1L", Value.join(Operator.XOR, List.of(A, Value.none(), A, Value.all())));
    assertText("a", A.not().not());
  }
}
