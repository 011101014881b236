package dev.maskfuse.bench.planes;

import java.io.Serializable;
import java.util.List;

/** An index, and the filters that are put to it. */
record Workload(Index index, List<Filter> filters) implements Serializable {}
