/**
 * Java serialization and Kryo, both through {@code MaskfuseFormat}. Kryo is optional: only its own
 * annotation leads to the classes that need it. A user's compiler warns of that annotation when
 * Kryo is absent, so it goes only on classes that a compiler has no reason to load. Depends on
 * {@code format}, on the values that it holds, and on Kryo.
 */
@NullMarked
package dev.maskfuse.runtime.internal.serial;

import org.jspecify.annotations.NullMarked;
