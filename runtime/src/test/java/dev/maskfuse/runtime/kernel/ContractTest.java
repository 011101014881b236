package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
}
