package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Tests for a code whose entry in a dictionary a predicate accepts. It asks about each entry once,
 * when a candidate first has its code. A code without an entry, or a predicate that throws, is a
 * fault.
 */
final class EntryTest extends KeyTest {
  /** The bits of an entry's state. */
  private static final int PASSES = 1;

  private static final int ANSWERED = 2;
  private static final int FAILED = 4;

  /** A row repays so many entries of {@link #states}. */
  private static final int ENTRIES_PER_ROW = 64;

  private static final byte[] NO_STATES = {};

  private List<String> dictionary = List.of();
  private Predicate<String> predicate = String::isEmpty;

  /** By index, which is one more than a code, or 0 for all the codes outside the dictionary. */
  private byte[] states = NO_STATES;

  /** The same, until it has seen enough rows for the array. */
  private Map<Integer, Byte> firstStates = Map.of();

  private long seen;
  private Map<Long, RuntimeException> thrown = Map.of();

  EntryTest(CriterionTree tree) {
    super(tree);
  }

  EntryTest of(Values codes, List<String> entries, Predicate<String> accepts, boolean isUsers) {
    values = codes;
    dictionary = entries;
    predicate = accepts;
    asksUser = isUsers;
    return this;
  }

  @Override
  void test(long[] keys, long[] words, int at, int count, Workspace space) {
    expect(64 * count);
    long size = dictionary.size();
    for (int i = 0; i < 64 * count; i++) {
      keys[i] = (keys[i] + 1) & ~((keys[i] | (size - 1 - keys[i])) >> 63);
    }
    byte[] known = states;
    for (int word = 0; word < count; word++) {
      long passing = 0;
      int all = known.length == 0 || seeksFaults ? 0 : ANSWERED;
      for (int i = 64 * word + 63, end = all == 0 ? i + 1 : 64 * word; i >= end; i--) {
        int state = known[(int) keys[i]];
        passing = 2 * passing + (state & PASSES);
        all &= state;
      }
      words[at + word] &= all != 0 ? passing : ask(keys, 64 * word, words[at + word]);
    }
  }

  private void expect(int rows) {
    if (seen == 0) {
      firstStates = new HashMap<>();
      thrown = new HashMap<>();
    }
    seen += rows;
    if (states.length == 0 && ENTRIES_PER_ROW * seen >= dictionary.size()) {
      states = new byte[dictionary.size() + 1];
      firstStates.forEach((index, state) -> states[index] = state);
    }
  }

  private long ask(long[] indexes, int from, long candidates) {
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int state = state((int) indexes[from + Long.numberOfTrailingZeros(rest)]);
      tree.faulted |= state == FAILED;
      found |= (state & (seeksFaults ? FAILED : PASSES)) == 0 ? 0 : Long.lowestOneBit(rest);
    }
    return found;
  }

  private byte state(int index) {
    if (states.length == 0) {
      return firstStates.computeIfAbsent(index, this::ask);
    }
    if (states[index] == 0) {
      states[index] = ask(index);
    }
    return states[index];
  }

  private byte ask(int index) {
    String entry = index == 0 ? null : dictionary.get(index - 1);
    try {
      return (byte) (entry == null ? FAILED : predicate.test(entry) ? ANSWERED | PASSES : ANSWERED);
    } catch (RuntimeException e) {
      thrown.put(index - 1L, e);
      return FAILED;
    }
  }

  @Override
  boolean mayFault() {
    return true;
  }

  @Override
  RuntimeException fault(long row) {
    long code = values.key(row);
    RuntimeException own = thrown.get(code);
    return own != null ? own : StringColumn.missing(dictionary, row, code);
  }

  @Override
  double cost() {
    return 1 + readCost(values);
  }

  @Override
  void clear() {
    super.clear();
    dictionary = List.of();
    predicate = String::isEmpty;
    states = NO_STATES;
    firstStates = Map.of();
    seen = 0;
    thrown = Map.of();
  }
}
