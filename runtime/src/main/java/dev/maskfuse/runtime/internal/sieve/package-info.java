/**
 * Predicates on lanes, and the tree that combines and orders them in one call. Depends on {@code
 * batch}, {@code values} and {@code lane}.
 */
@NullMarked
package dev.maskfuse.runtime.internal.sieve;

import org.jspecify.annotations.NullMarked;
