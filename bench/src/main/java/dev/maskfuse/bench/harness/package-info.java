/**
 * Runs contests under JMH, stores their results and draws the manual's tables. Knows no contest.
 */
@NullMarked
package dev.maskfuse.bench.harness;

import org.jspecify.annotations.NullMarked;
