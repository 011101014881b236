/**
 * Finds a mask's plan, and runs it in the interpreter or, once that has done enough work, as a
 * hidden class. Depends on {@code term}, {@code interpret} and the compiler.
 */
@NullMarked
package dev.maskfuse.dsl.cache;

import org.jspecify.annotations.NullMarked;
