/**
 * Runs a plan from tables, a tile at a time, until it has a kernel. Depends on {@code ir}, {@code
 * plan}, {@code term} and the runtime.
 */
@NullMarked
package dev.maskfuse.dsl.interpret;

import org.jspecify.annotations.NullMarked;
