/**
 * The summary tree, and how resident planes are built, edited and read. Depends on {@code bits}.
 */
@NullMarked
package dev.maskfuse.runtime.internal.tree;

import org.jspecify.annotations.NullMarked;
