/**
 * Writes kernels. The only user of JavaPoet; depends on {@code model}, the optimiser and the kernel
 * contract, and never reports a user's error.
 */
@NullMarked
package dev.maskfuse.processor.write;

import org.jspecify.annotations.NullMarked;
