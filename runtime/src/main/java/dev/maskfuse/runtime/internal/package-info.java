/**
 * Makes planes of callers' memory, and holds the classes whose names are in Kryo streams. Nothing
 * here or below is exported to applications, and all but those names may change in any release.
 */
@NullMarked
package dev.maskfuse.runtime.internal;

import org.jspecify.annotations.NullMarked;
