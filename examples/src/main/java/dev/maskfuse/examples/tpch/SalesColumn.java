package dev.maskfuse.examples.tpch;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.StringLane;
import java.util.List;

/** One column as integers, which for strings are codes into a sorted dictionary. */
@SuppressWarnings("ArrayRecordComponent") // The lanes borrow the array.
public record SalesColumn(int[] values, List<String> dictionary) {
  /** Returns a lane that borrows the integers: of strings if there is a dictionary. */
  public Lane borrowed() {
    return dictionary.isEmpty()
        ? IntLane.wrap(values)
        : StringLane.wrap(IntLane.wrap(values), dictionary);
  }

  /** Returns a resident copy of that. */
  public Lane resident() {
    return borrowed() instanceof StringLane strings ? StringLane.of(strings) : IntLane.of(values);
  }
}
