package dev.maskfuse.dsl.exec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers distinct values in order of appearance. */
final class Slots<T> {
  /** Up to this many, a scan is quicker than a hash table. */
  private static final int SCAN_LIMIT = 16;

  private final List<T> values = new ArrayList<>();
  private final boolean byIdentity;
  private @Nullable Map<T, Integer> index;

  Slots(boolean byIdentity) {
    this.byIdentity = byIdentity;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing planes would cost as much as the query.
  int of(T value) {
    if (values.size() < SCAN_LIMIT) {
      for (int slot = 0; slot < values.size(); slot++) {
        if (byIdentity ? values.get(slot) == value : values.get(slot).equals(value)) {
          return slot;
        }
      }
      return append(value);
    }
    if (index == null) {
      index = newIndex();
      for (int slot = 0; slot < values.size(); slot++) {
        index.put(values.get(slot), slot);
      }
    }
    return index.computeIfAbsent(value, this::append);
  }

  @SuppressWarnings("IdentityHashMapUsage") // Which equality applies is this class's one choice.
  private Map<T, Integer> newIndex() {
    return byIdentity ? new IdentityHashMap<>() : new HashMap<>();
  }

  /** Takes the next slot for a value that is never looked up. */
  int append(T value) {
    values.add(value);
    return values.size() - 1;
  }

  T get(int slot) {
    return values.get(slot);
  }

  int size() {
    return values.size();
  }

  /** Returns the values by slot, as a view. */
  List<T> values() {
    return values;
  }
}
