package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Query;
import java.util.Optional;

/** A rewrite that keeps the rows of a query, in time close to linear in its size. */
public interface Rule {
  /** Returns the rewritten query, or nothing if the rule does not match. */
  Optional<Query> apply(Query query);

  /** Returns the name under which plans report the rule. */
  default String name() {
    return getClass().getSimpleName();
  }
}
