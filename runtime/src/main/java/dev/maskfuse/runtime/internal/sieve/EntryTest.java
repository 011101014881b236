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
  /** The cost of a predicate of the user's, which is unknown, and so taken to be high. */
  static final double USERS_COST = 4;

  /** The bits of an entry's state. */
  private static final int PASSES = 1;

  private static final int ANSWERED = 2;
  private static final int FAILED = 4;

  private static final byte[] NO_STATES = {};

  private List<String> dictionary = List.of();
  private Predicate<String> predicate = String::isEmpty;
  private boolean users;

  /** By code, after one for all the codes outside the dictionary. */
  private byte[] states = NO_STATES;

  private Map<Long, RuntimeException> thrown = Map.of();
  private boolean seeksFaults;

  EntryTest(Tree tree) {
    super(tree);
  }

  EntryTest of(Values codes, List<String> entries, Predicate<String> accepts, boolean isUsers) {
    values = codes;
    dictionary = entries;
    predicate = accepts;
    users = isUsers;
    return this;
  }

  @Override
  void test(long[] keys, long[] words, int at, int count, Workspace space) {
    if (states.length == 0) {
      states = new byte[dictionary.size() + 1];
      states[0] = FAILED;
      thrown = new HashMap<>();
    }
    byte[] known = states;
    long size = known.length - 1L;
    for (int i = 0; i < 64 * count; i++) {
      keys[i] = (keys[i] + 1) & ~((keys[i] | (size - 1 - keys[i])) >> 63);
    }
    for (int word = 0; word < count; word++) {
      long passing = 0;
      int all = ANSWERED;
      for (int i = 64 * word + 63; i >= 64 * word; i--) {
        int state = known[(int) keys[i]];
        passing = 2 * passing + (state & PASSES);
        all &= state;
      }
      words[at + word] &=
          all != 0 && !seeksFaults ? passing : ask(keys, 64 * word, words[at + word]);
    }
  }

  private long ask(long[] indexes, int from, long candidates) {
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int index = (int) indexes[from + Long.numberOfTrailingZeros(rest)];
      if (states[index] == 0) {
        states[index] = ask(index - 1);
      }
      tree.faulted |= states[index] == FAILED;
      found |= (states[index] & (seeksFaults ? FAILED : PASSES)) == 0 ? 0 : Long.lowestOneBit(rest);
    }
    return found;
  }

  private byte ask(int code) {
    String entry = dictionary.get(code);
    try {
      return (byte) (entry == null ? FAILED : predicate.test(entry) ? ANSWERED | PASSES : ANSWERED);
    } catch (RuntimeException e) {
      thrown.put((long) code, e);
      return FAILED;
    }
  }

  @Override
  void siftFaults(long[] words, int rows, LaneMemory memory) {
    seeksFaults = true;
    sift(words, rows, memory);
    seeksFaults = false;
  }

  @Override
  RuntimeException fault(long row) {
    long code = values.key(row);
    RuntimeException own = thrown.get(code);
    return own != null ? own : StringColumn.missing(dictionary, row, code);
  }

  @Override
  double cost() {
    return users ? USERS_COST : 1 + readCost(values);
  }

  @Override
  void clear() {
    super.clear();
    dictionary = List.of();
    predicate = String::isEmpty;
    states = NO_STATES;
    thrown = Map.of();
    seeksFaults = false;
  }
}
