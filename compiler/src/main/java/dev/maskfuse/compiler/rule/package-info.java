/** The optimiser's rewrites, one to a class. Depends only on {@code ir}. */
@NullMarked
package dev.maskfuse.compiler.rule;

import org.jspecify.annotations.NullMarked;
