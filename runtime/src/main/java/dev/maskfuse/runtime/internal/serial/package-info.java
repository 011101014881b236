/**
 * Java serialization and Kryo, both through {@code MaskfuseFormat}. Kryo is optional: only its own
 * annotations lead to the classes that need it. When Kryo is absent, a user's compiler warns of the
 * one that names a serializer, so that goes only on classes that a compiler has no reason to load.
 * Depends on {@code format}, on the values that it holds, and on Kryo.
 */
@NullMarked
package dev.maskfuse.runtime.internal.serial;

import org.jspecify.annotations.NullMarked;
