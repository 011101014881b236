package dev.maskfuse.runtime.address;

import com.esotericsoftware.kryo.DefaultSerializer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries of an address map, in order of fragment and none empty. They are linked, so that a
 * walk costs no look-ups, and the search tree exists only once there are two.
 */
@DefaultSerializer(KryoForms.OfFragments.class)
final class Fragments {
  static final class Entry {
    final long fragment;
    FragmentRows rows;
    @Nullable Entry next;

    private Entry(long fragment, FragmentRows rows) {
      this.fragment = fragment;
      this.rows = rows;
    }
  }

  /** What the entries belong to. Kryo checks only this class's bytes, so they must say it all. */
  enum Use {
    MAP,
    ALLOW_LIST,
    BLOCK_LIST
  }

  final Use use;

  @Nullable Entry first;

  /** Counts changes, so that a walk can notice one made by its own callback. */
  int version;

  private @Nullable NavigableMap<Long, Entry> index;

  /** The entry that was written last, and is likely to be written next. */
  private @Nullable Entry recent;

  Fragments() {
    this(Use.MAP);
  }

  private Fragments(Use use) {
    this.use = use;
  }

  /** Returns a view of these entries as a mask's list. They must never change again. */
  Fragments asList(boolean blocks) {
    Fragments list = new Fragments(blocks ? Use.BLOCK_LIST : Use.ALLOW_LIST);
    list.first = first;
    list.index = index;
    return list;
  }

  int size() {
    return index != null ? index.size() : first == null ? 0 : 1;
  }

  @Nullable Entry get(long fragment) {
    Entry likely = recent;
    if (likely != null && likely.fragment == fragment) {
      return likely;
    }
    if (index != null) {
      return index.get(fragment);
    }
    return first != null && first.fragment == fragment ? first : null;
  }

  boolean contains(long address) {
    Entry entry = get(RowAddress.fragment(address));
    return entry != null && entry.rows.contains(RowAddress.offset(address));
  }

  /** Returns the first entry at or after a fragment. */
  @Nullable Entry from(long fragment) {
    Entry before = before(fragment);
    return before == null ? first : before.next;
  }

  private @Nullable Entry before(long fragment) {
    if (index == null) {
      return first != null && first.fragment < fragment ? first : null;
    }
    Map.Entry<Long, Entry> lower = index.lowerEntry(fragment);
    return lower == null ? null : lower.getValue();
  }

  /** Replaces the rows of an entry with some that are not empty. */
  void update(Entry entry, FragmentRows rows) {
    version++;
    entry.rows = rows;
    recent = entry;
  }

  /** Adds a run, if it simply follows the runs that were written last. */
  boolean tryAppend(long fragment, long start, long end) {
    Entry entry = recent;
    if (entry != null
        && entry.fragment == fragment
        && entry.rows instanceof RunRows rows
        && !rows.isShared()
        && rows.runs.tryAppend(start, end)) {
      version++;
      return true;
    }
    return false;
  }

  /** Sets a fragment's rows, or drops its entry if there are none. */
  void put(long fragment, FragmentRows rows) {
    Entry entry = get(fragment);
    if (rows.isEmpty()) {
      remove(fragment);
    } else if (entry != null) {
      update(entry, rows);
    } else {
      link(new Entry(fragment, rows));
    }
  }

  private void link(Entry entry) {
    version++;
    recent = entry;
    if (index == null && first != null) {
      index = new TreeMap<>(Map.of(first.fragment, first));
    }
    Entry before = before(entry.fragment);
    entry.next = before == null ? first : before.next;
    setNext(before, entry);
    if (index != null) {
      index.put(entry.fragment, entry);
    }
  }

  void remove(long fragment) {
    Entry entry = get(fragment);
    if (entry != null) {
      version++;
      recent = null;
      setNext(before(fragment), entry.next);
      if (index != null) {
        index.remove(fragment);
      }
    }
  }

  private void setNext(@Nullable Entry before, @Nullable Entry next) {
    if (before == null) {
      first = next;
    } else {
      before.next = next;
    }
  }

  /** Returns a snapshot, whose rows are shared until either side changes them. */
  Fragments copy() {
    Fragments copy = new Fragments();
    for (Entry entry = first; entry != null; entry = entry.next) {
      copy.put(entry.fragment, entry.rows.share());
    }
    return copy;
  }

  Stream<Entry> stream() {
    return Stream.iterate(first, Objects::nonNull, entry -> entry.next);
  }
}
