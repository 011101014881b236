/** Prints the typed tree as Java. Depends only on {@code code}. */
@NullMarked
package dev.maskfuse.compiler.source;

import org.jspecify.annotations.NullMarked;
