package dev.maskfuse.dsl.cache;

import dev.maskfuse.dsl.term.Key;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Holds what is costly to make, up to a total weight. Nothing in it holds an operand.
 *
 * <p>It evicts by the clock algorithm, an approximation of least recently used in which a hit takes
 * no lock, and writes only to an entry that has not been used since the hand last passed.
 */
public final class Cache {
  /** Room for some 2,500 plans of ordinary filters, or 900 kernels. A unit is about 50 bytes. */
  private static final int CAPACITY = 1 << 18;

  /** A longer mask is unlikely to be built again, and would evict many that are. */
  private static final int MAX_KEY = 4_080;

  /** Leaves room for a wide quorum, which is quick to build and slow to plan. */
  private static final int MAX_WEIGHT = CAPACITY / 2;

  /** How often a kernel could not be defined. Tests watch it, since the answers stay right. */
  public static final AtomicInteger REFUSALS = new AtomicInteger();

  private static final ConcurrentHashMap<Key, Entry> BY_KEY = new ConcurrentHashMap<>();
  private static final Queue<Entry> CLOCK = new ArrayDeque<>();
  private static int total;

  /** Something that takes room. */
  abstract static class Entry {
    private final int weight;

    /** Races on this only blur the order of eviction. */
    private boolean used;

    Entry(int weight) {
      this.weight = weight;
    }

    final void touch() {
      if (!used) {
        used = true;
      }
    }

    /** Lets go of what it holds. */
    abstract void evict();
  }

  /** An entry that is found by a key. Once evicted, it still serves those who have it. */
  abstract static class Keyed extends Entry {
    private final Key key;

    /** Takes the number of nodes that it holds, which a quorum makes far more than its key has. */
    Keyed(Key key, int nodes) {
      super(32 + 2 * Math.max(key.size(), nodes));
      this.key = key;
    }

    @Override
    final void evict() {
      BY_KEY.remove(key);
    }
  }

  private Cache() {}

  static @Nullable Entry get(Key key) {
    return BY_KEY.get(key);
  }

  /** Returns the entry to use: a new one, or the one that another thread made first. */
  static Entry put(Keyed fresh) {
    if (fresh.key.size() > MAX_KEY || ((Entry) fresh).weight > MAX_WEIGHT) {
      return fresh;
    }
    Entry known = BY_KEY.putIfAbsent(fresh.key, fresh);
    if (known != null) {
      return known;
    }
    admit(fresh);
    return fresh;
  }

  static synchronized void admit(Entry fresh) {
    assert fresh.weight <= MAX_WEIGHT;
    total += fresh.weight;
    // Other threads may use entries as fast as the hand passes them, so it spares each only once.
    for (int spared = CLOCK.size(); total > CAPACITY; spared--) {
      Entry oldest = CLOCK.remove();
      if (oldest.used && spared > 0) {
        oldest.used = false;
        CLOCK.add(oldest);
      } else {
        total -= oldest.weight;
        oldest.evict();
      }
    }
    CLOCK.add(fresh);
  }

  /** Evicts everything, for tests. */
  public static synchronized void clear() {
    CLOCK.forEach(Entry::evict);
    CLOCK.clear();
    total = 0;
  }
}
