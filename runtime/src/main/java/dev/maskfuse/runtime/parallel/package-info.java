/**
 * Runs a query over disjoint extents, or over fragments, on the caller's executor. Depends on
 * planes, {@code address} and {@code kernel}.
 */
@NullMarked
package dev.maskfuse.runtime.parallel;

import org.jspecify.annotations.NullMarked;
