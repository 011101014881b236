/**
 * What a mask holds: a typed tree, and its split into operands and a spelling. Depends on {@code
 * ir} and the runtime.
 */
@NullMarked
package dev.maskfuse.dsl.term;

import org.jspecify.annotations.NullMarked;
