/**
 * The compiler that runs the processor, its source files, and what other processors do to them.
 * Depends on {@code resolve} and {@code model}.
 */
@NullMarked
package dev.maskfuse.processor.host;

import org.jspecify.annotations.NullMarked;
