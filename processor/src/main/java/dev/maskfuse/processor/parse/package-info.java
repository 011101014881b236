/**
 * Reads and checks programs, and reports every error in them. The only user of {@code
 * com.sun.source}; depends on {@code model} and the optimiser.
 */
@NullMarked
package dev.maskfuse.processor.parse;

import org.jspecify.annotations.NullMarked;
