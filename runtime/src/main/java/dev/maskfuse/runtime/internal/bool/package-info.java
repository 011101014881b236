/** The encodings of boolean lanes, and their kernels, one to a file. Depends on planes. */
@NullMarked
package dev.maskfuse.runtime.internal.bool;

import org.jspecify.annotations.NullMarked;
