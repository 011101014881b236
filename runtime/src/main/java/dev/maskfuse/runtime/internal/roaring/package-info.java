/**
 * Roaring bitmaps, read in place, copied and written. Depends on {@code tree} and {@code bytes}.
 */
@NullMarked
package dev.maskfuse.runtime.internal.roaring;

import org.jspecify.annotations.NullMarked;
