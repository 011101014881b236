/** Generated kernels on Spark's executors. Depends only on Spark and the public API. */
@NullMarked
package dev.maskfuse.spark;

import org.jspecify.annotations.NullMarked;
