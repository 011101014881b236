/** Contests on sets of rows. Depends only on {@code harness}. */
@NullMarked
package dev.maskfuse.bench.planes;

import org.jspecify.annotations.NullMarked;
