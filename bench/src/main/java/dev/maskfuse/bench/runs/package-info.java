/** Contests on row addresses and run-end booleans. Depends only on {@code harness}. */
@NullMarked
package dev.maskfuse.bench.runs;

import org.jspecify.annotations.NullMarked;
