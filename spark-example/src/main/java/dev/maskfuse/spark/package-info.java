/** Generated kernels on Spark's executors. Uses only the public API. */
@NullMarked
package dev.maskfuse.spark;

import org.jspecify.annotations.NullMarked;
