/** Contests on groups and totals. */
@NullMarked
package dev.maskfuse.bench.totals;

import org.jspecify.annotations.NullMarked;
