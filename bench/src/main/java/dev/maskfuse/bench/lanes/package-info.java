/** Contests on columns of values. Depends only on {@code harness}. */
@NullMarked
package dev.maskfuse.bench.lanes;

import org.jspecify.annotations.NullMarked;
