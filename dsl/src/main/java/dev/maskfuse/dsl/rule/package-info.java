/** The optimiser's rewrites, one to a class. Depends only on {@code ir}. */
@NullMarked
package dev.maskfuse.dsl.rule;

import org.jspecify.annotations.NullMarked;
