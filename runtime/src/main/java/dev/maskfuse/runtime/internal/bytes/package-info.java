/** Checked reading of bytes, which the formats and the wrapped planes share. */
@NullMarked
package dev.maskfuse.runtime.internal.bytes;

import org.jspecify.annotations.NullMarked;
