/**
 * Adapters for Apache Arrow. {@link dev.maskfuse.arrow.ArrowLanes} and {@link
 * dev.maskfuse.arrow.ArrowBits} borrow a vector's memory, {@link dev.maskfuse.arrow.ArrowField}
 * borrows that of a field inside structs, {@link dev.maskfuse.arrow.ArrowRunEnds} converts
 * run-end-encoded booleans, and {@link dev.maskfuse.arrow.LanceDeletions} reads and writes deletion
 * files. Depends on the runtime's public API and its {@code internal.adapter}, Arrow and,
 * optionally, ZSTD.
 *
 * <h2>Borrowed memory</h2>
 *
 * <p>A borrowed plane or lane holds the addresses of a vector's buffers and its row count at the
 * time, and takes no reference count. It sees values and nulls that are set between calls. <b>It
 * must not be used once the vector gives up those buffers</b>: by being closed, cleared,
 * transferred, reallocated (as {@code setSafe} and {@code setValueCount} may do), loaded with
 * another batch or passed to a {@code write} method here. Such a use is not detected: it reads
 * freed memory, and may give wrong rows or crash the JVM.
 */
@NullMarked
package dev.maskfuse.arrow;

import org.jspecify.annotations.NullMarked;
