/**
 * Every algorithm of a kernel, once: lowers a plan and its terminal to {@code code}. Depends on
 * {@code ir}, {@code plan}, {@code code} and the kernel contract.
 */
@NullMarked
package dev.maskfuse.compiler.lower;

import org.jspecify.annotations.NullMarked;
