/** Readers and writers of bytes. Depends on the values that they hold, and on RoaringBitmap. */
@NullMarked
package dev.maskfuse.runtime.format;

import org.jspecify.annotations.NullMarked;
