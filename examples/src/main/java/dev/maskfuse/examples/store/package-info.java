/**
 * A table that takes appends and deletes, and survives a restart. It shows the calls, and is no
 * database.
 */
@NullMarked
package dev.maskfuse.examples.store;

import org.jspecify.annotations.NullMarked;
