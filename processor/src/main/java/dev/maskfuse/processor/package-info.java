/**
 * The entry point: {@code parse} reads programs into the {@code model} that {@code write} emits.
 */
@NullMarked
package dev.maskfuse.processor;

import org.jspecify.annotations.NullMarked;
