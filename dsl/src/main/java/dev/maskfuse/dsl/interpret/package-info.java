/**
 * Runs a plan from tables, a batch at a time, until it has a kernel. Depends on {@code ir}, {@code
 * plan} and the runtime.
 */
@NullMarked
package dev.maskfuse.dsl.interpret;

import org.jspecify.annotations.NullMarked;
