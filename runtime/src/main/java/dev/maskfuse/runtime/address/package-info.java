/**
 * Sets of row addresses across the fragments of a table, at a cost that follows runs and not rows.
 * Depends on planes and on RoaringBitmap.
 */
@NullMarked
package dev.maskfuse.runtime.address;

import org.jspecify.annotations.NullMarked;
