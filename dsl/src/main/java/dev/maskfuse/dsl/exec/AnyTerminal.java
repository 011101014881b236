package dev.maskfuse.dsl.exec;

/** Is done as soon as there is a row. */
final class AnyTerminal extends Terminal {
  @Override
  void children(long start, int shift, long may, long must) {
    done = must != 0;
  }

  @Override
  void words(long start, long open, long[] words) {
    long seen = 0;
    for (int j = 0, size = Long.bitCount(open); j < size; j++) {
      seen |= words[j];
    }
    done = seen != 0;
  }
}
