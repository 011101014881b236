package dev.maskfuse.bench.planes;

import java.util.List;

/** What is asked of a filter. */
enum Terminal {
  COUNT("Count"),
  ANY("Any row?"),
  PAGE("First 100 rows"),
  ALL_ROWS("All rows"),
  KEEP("A new bitmap");

  static final int PAGE_SIZE = 100;
  static final List<Terminal> ALL = List.of(values());

  final String label;

  Terminal(String label) {
    this.label = label;
  }
}
