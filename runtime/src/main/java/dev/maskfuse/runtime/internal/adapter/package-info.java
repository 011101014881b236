/**
 * What the adapters for other libraries' memory need of the runtime's insides. Exported to them
 * alone, and free to change in any release. Depends on {@code bool}, {@code combine}, {@code
 * values} and {@code lane}.
 */
@NullMarked
package dev.maskfuse.runtime.internal.adapter;

import org.jspecify.annotations.NullMarked;
