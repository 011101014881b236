/**
 * A small typed tree of kernel code, which a printer turns into source or bytecode. Depends on
 * nothing but the JDK.
 */
@NullMarked
package dev.maskfuse.compiler.code;

import org.jspecify.annotations.NullMarked;
