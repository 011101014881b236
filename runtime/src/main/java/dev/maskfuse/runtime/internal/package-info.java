/**
 * How planes are stored, built and walked. Not exported, and free to change in any release. Depends
 * on the operand types, {@code kernel}, {@code bytes}, {@code serial} and RoaringBitmap.
 */
@NullMarked
package dev.maskfuse.runtime.internal;

import org.jspecify.annotations.NullMarked;
