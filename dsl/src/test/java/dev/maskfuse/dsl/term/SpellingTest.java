package dev.maskfuse.dsl.term;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Printer;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Masks of one spelling share a plan, so two that differ must never have equal keys. */
class SpellingTest {
  private static Term plane() {
    return new Term.Members(Operand.of(Plane.builder(9).add(1).build(), "plane"));
  }

  private static String text(Term root, int terms) {
    return Printer.print(
        Spelling.expression(new Spelling(root, terms).key()), leaf -> "p" + leaf.slot());
  }

  @Test
  void keysAreComparedByTheirNumbersAndNotByTheirHashes() {
    Key key = new Key(new int[] {1, 0, 7}, 2);
    assertEquals(key, new Key(new int[] {1, 0}, 2));
    Key colliding = new Key(new int[] {0, key.hashCode()}, 2);
    assertEquals(key.hashCode(), colliding.hashCode());
    assertNotEquals(key, colliding);
  }

  @Test
  void smallKeysHaveHashesOfTheirOwn() {
    assertEquals(
        10_000,
        IntStream.range(0, 10_000)
            .map(i -> new Key(new int[] {i / 100, i % 100}, 2).hashCode())
            .distinct()
            .count());
  }

  @Test
  void aSharedPartIsSpelledAgainInASmallMaskAndRecalledInALargeOne() {
    Term both = new Term.Link(Op.AND, plane(), plane(), true);
    Term root = new Term.Link(Op.XOR, new Term.Link(Op.OR, both, plane(), false), both, false);
    assertEquals("((p0 & ~p1) | p2) ^ (p0 & ~p1)", text(root, 256));
    assertEquals("(#1 | p2) ^ #1 where #1 = p0 & ~p1", text(root, 257));
  }

  @Test
  void anOperandKeepsItsSlotHoweverManyCameBefore() {
    List<Term> planes = Stream.generate(SpellingTest::plane).limit(100).toList();
    Term[] twice = Stream.concat(planes.stream(), planes.stream()).toArray(Term[]::new);
    List<String> names = List.of(text(new Term.Junction(Op.XOR, twice), 201).split(" \\^ "));
    assertEquals(IntStream.range(0, 200).mapToObj(i -> "p" + i % 100).toList(), names);
  }
}
