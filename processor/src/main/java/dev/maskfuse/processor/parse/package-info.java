/**
 * Runs programs on symbols, and reports their errors. Depends on {@code host}, {@code resolve} and
 * {@code model}.
 */
@NullMarked
package dev.maskfuse.processor.parse;

import org.jspecify.annotations.NullMarked;
