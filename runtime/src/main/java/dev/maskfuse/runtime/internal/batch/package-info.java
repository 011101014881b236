/** Chooses the words that a call computes together, and reads them. Depends on {@code tree}. */
@NullMarked
package dev.maskfuse.runtime.internal.batch;

import org.jspecify.annotations.NullMarked;
