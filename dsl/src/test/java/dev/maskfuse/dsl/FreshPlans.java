package dev.maskfuse.dsl;

import dev.maskfuse.dsl.cache.Cache;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Forgets the cached plans before each test. {@code .ci/mutation} turns it on, or one mutant's plan
 * would fail the tests of the next.
 */
public final class FreshPlans implements BeforeEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    Cache.clear();
  }
}
