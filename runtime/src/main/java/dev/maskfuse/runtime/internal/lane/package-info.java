/** Lanes of values over arrays, and the work on one word of their rows. Depends on planes. */
@NullMarked
package dev.maskfuse.runtime.internal.lane;

import org.jspecify.annotations.NullMarked;
