/** Borrowed words and buffers as planes. Depends on {@code tree}. */
@NullMarked
package dev.maskfuse.runtime.internal.flat;

import org.jspecify.annotations.NullMarked;
