/**
 * The tile-at-a-time executor behind direct calls. Depends on {@code ir}, {@code plan} and the
 * runtime.
 */
@NullMarked
package dev.maskfuse.dsl.exec;

import org.jspecify.annotations.NullMarked;
