/** The implementations of the lanes of numbers and strings. Depends on {@code values}. */
@NullMarked
package dev.maskfuse.runtime.internal.lane;

import org.jspecify.annotations.NullMarked;
