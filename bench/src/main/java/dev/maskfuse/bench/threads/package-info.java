/** Contests on several threads. Depends only on {@code harness}. */
@NullMarked
package dev.maskfuse.bench.threads;

import org.jspecify.annotations.NullMarked;
