/** Operands and outputs that are made of several others. Depends on {@code tree}. */
@NullMarked
package dev.maskfuse.runtime.internal.combine;

import org.jspecify.annotations.NullMarked;
