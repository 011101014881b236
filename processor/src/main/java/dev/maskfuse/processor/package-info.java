/**
 * The entry point: {@code parse} reads programs into the {@code model} that {@code source} emits.
 * Depends on those three, and on no compiler's own API.
 */
@NullMarked
package dev.maskfuse.processor;

import org.jspecify.annotations.NullMarked;
