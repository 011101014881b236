/**
 * The optimiser and its result, shared by kernels and direct calls. Depends on {@code ir} and
 * {@code rule}.
 */
@NullMarked
package dev.maskfuse.compiler.plan;

import org.jspecify.annotations.NullMarked;
