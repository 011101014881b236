/** Prints the typed tree as a class file. The only user of ASM; depends on {@code code}. */
@NullMarked
package dev.maskfuse.compiler.bytecode;

import org.jspecify.annotations.NullMarked;
