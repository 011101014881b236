/**
 * Groups rows, totals them, and merges the results. Depends on {@code values}, {@code lane} and
 * {@code sieve}.
 */
@NullMarked
package dev.maskfuse.runtime.internal.totals;

import org.jspecify.annotations.NullMarked;
