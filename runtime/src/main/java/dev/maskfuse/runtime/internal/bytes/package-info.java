/**
 * Checked reading of bytes, which the formats and the wrapped planes share. Depends on
 * RoaringBitmap, and on {@code format} for its exception.
 */
@NullMarked
package dev.maskfuse.runtime.internal.bytes;

import org.jspecify.annotations.NullMarked;
