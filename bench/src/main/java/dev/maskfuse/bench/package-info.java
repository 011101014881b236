/** JMH benchmarks. They use only the public API. */
@NullMarked
package dev.maskfuse.bench;

import org.jspecify.annotations.NullMarked;
