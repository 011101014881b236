package dev.maskfuse.examples.tpch;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import java.util.List;

/** One column as integers, which for strings are codes into a sorted dictionary. */
@SuppressWarnings("ArrayRecordComponent") // The lanes borrow the array.
public record SalesColumn(int[] values, List<String> dictionary) {
  IntLane ints(boolean resident) {
    return resident ? IntLane.of(values) : IntLane.wrap(values);
  }

  StringLane strings(boolean resident) {
    StringLane borrowed = StringLane.wrap(IntLane.wrap(values), dictionary);
    return resident ? StringLane.of(borrowed) : borrowed;
  }
}
