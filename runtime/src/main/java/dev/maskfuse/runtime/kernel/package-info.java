/**
 * The contract between generated kernels and the runtime. Applications have no need to call it.
 *
 * <p>A kernel compiled against one release runs on every later one, so this package only grows. It
 * describes rows logically and says nothing of how they are stored.
 *
 * <p>Rows are grouped into a tree of <em>blocks</em> with 64 children each. A block is named by its
 * first row, {@code start}, and by {@code shift}, the base-2 logarithm of the rows in one child. A
 * <em>tile</em> is a block of 64 words, and a <em>span</em> is a block of 64 tiles. A set of
 * children is a {@code long} with one bit for each. Every operand summarises a block as two sets:
 * the children that <em>may</em> hold a member, and those that <em>must</em> hold only members. A
 * child in the first set and not the second is <em>open</em>.
 *
 * <p>A method validates its arguments only where it says so; callers use {@link
 * dev.maskfuse.runtime.kernel.Checks} first. Depends on the operand types and their implementation.
 */
@NullMarked
package dev.maskfuse.runtime.kernel;

import org.jspecify.annotations.NullMarked;
