/** JMH benchmarks. They depend only on the public API, the examples and the peers. */
@NullMarked
package dev.maskfuse.bench;

import org.jspecify.annotations.NullMarked;
