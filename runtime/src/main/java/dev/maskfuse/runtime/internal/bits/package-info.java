/** Words, runs and streams of rows. The lowest layer: it knows no plane. */
@NullMarked
package dev.maskfuse.runtime.internal.bits;

import org.jspecify.annotations.NullMarked;
