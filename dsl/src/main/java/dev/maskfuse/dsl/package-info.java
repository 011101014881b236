/**
 * The mask language: start from {@link dev.maskfuse.dsl.Masks}. Depends on the runtime and on the
 * packages below this one.
 */
@NullMarked
package dev.maskfuse.dsl;

import org.jspecify.annotations.NullMarked;
