/**
 * Prints kernels as Java source, around the checks and the user's own statements. The only user of
 * JavaPoet; depends on {@code model} and the compiler, and never reports a user's error.
 */
@NullMarked
package dev.maskfuse.processor.source;

import org.jspecify.annotations.NullMarked;
