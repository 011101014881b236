/**
 * The entry point of the benchmarks, and the one that times the compiler. Nothing depends on it.
 */
@NullMarked
package dev.maskfuse.bench;

import org.jspecify.annotations.NullMarked;
