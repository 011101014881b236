/** How planes are stored, built and walked. Not exported, and free to change in any release. */
@NullMarked
package dev.maskfuse.runtime.internal;

import org.jspecify.annotations.NullMarked;
