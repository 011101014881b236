package dev.maskfuse.runtime.kernel;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContractTest {
  @Test
  void acceptsOlderKernelsAndRefusesNewerOnes() {
    Contract.require(1);
    Contract.require(Contract.VERSION);
    Exception refusal =
        assertThrows(IllegalStateException.class, () -> Contract.require(Contract.VERSION + 1));
    assertTrue(refusal.getMessage().contains("need version " + (Contract.VERSION + 1)));
  }

  @Test
  void theFirstOperandThatTakesPartGivesTheLength() {
    Operand five = Operand.of(Plane.empty(5), "five");
    assertEquals(5, Checks.length(Checks.NO_LENGTH, five, "five"));
    assertRefused(
        "an earlier operand has 6 rows and five has 5", () -> Checks.length(6, five, "five"));
  }

  @Test
  void theRootIsTheSmallestBlockThatCoversTheRows() {
    assertEquals(
        List.of(18, 24, 24, 30),
        Stream.of(1L << 24, (1L << 24) + 1, 1L << 30, (1L << 30) + 1)
            .map(Blocks::rootShift)
            .toList());
  }

  @Test
  void aRunOfChildrenEndsAtTheFirstGap() {
    assertEquals(0b001110, Blocks.run(0b101111, 1));
  }

  @Test
  void valuesAreCopiedOnlyIfTheyAreTheOutput() {
    long[] values = {1};
    assertSame(values, Lanes.apart(values, new long[] {1}));
    assertNotSame(values, Lanes.apart(values, values));
  }
}
