/** The operands of mask programs. Depends on RoaringBitmap and on its own implementation. */
@NullMarked
package dev.maskfuse.runtime;

import org.jspecify.annotations.NullMarked;
