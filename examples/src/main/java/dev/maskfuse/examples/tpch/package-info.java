/** Queries of TPC-H and the Star Schema Benchmark, on one flat table. */
@NullMarked
package dev.maskfuse.examples.tpch;

import org.jspecify.annotations.NullMarked;
