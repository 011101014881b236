/** Runnable examples, and the samples in the manual. They depend only on the public API. */
@NullMarked
package dev.maskfuse.examples;

import org.jspecify.annotations.NullMarked;
