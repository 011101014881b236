/**
 * Java's rules for names, types and overloads, which the compiler cannot be asked inside a body.
 * Depends on {@code model}.
 */
@NullMarked
package dev.maskfuse.processor.resolve;

import org.jspecify.annotations.NullMarked;
