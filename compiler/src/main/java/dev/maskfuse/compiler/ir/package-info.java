/** Expressions over numbered operands. Depends on nothing but the JDK. */
@NullMarked
package dev.maskfuse.compiler.ir;

import org.jspecify.annotations.NullMarked;
