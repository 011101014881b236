/**
 * The numbers of a lane, borrowed or compressed by zone, and the ways to read and total them.
 * Depends on {@code batch}.
 */
@NullMarked
package dev.maskfuse.runtime.internal.values;

import org.jspecify.annotations.NullMarked;
