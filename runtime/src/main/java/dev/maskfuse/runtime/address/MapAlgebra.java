package dev.maskfuse.runtime.address;

import java.util.List;

/** Set operations on address maps, fragment by fragment. */
final class MapAlgebra {
  private MapAlgebra() {}

  static Fragments and(Fragments a, Fragments b) {
    Fragments both = new Fragments();
    Fragments fewer = a.size() <= b.size() ? a : b;
    Fragments more = a.size() <= b.size() ? b : a;
    for (Fragments.Entry entry = fewer.first; entry != null; entry = entry.next) {
      Fragments.Entry other = more.get(entry.fragment);
      if (other != null) {
        both.put(entry.fragment, SelectionAlgebra.and(entry.rows, other.rows));
      }
    }
    return both;
  }

  static Fragments andNot(Fragments a, Fragments b) {
    Fragments rest = new Fragments();
    for (Fragments.Entry entry = a.first; entry != null; entry = entry.next) {
      Fragments.Entry other = b.get(entry.fragment);
      rest.put(
          entry.fragment,
          other == null ? entry.rows.share() : SelectionAlgebra.andNot(entry.rows, other.rows));
    }
    return rest;
  }

  static void addAll(Fragments target, Fragments source) {
    for (Fragments.Entry entry = source.first; entry != null; entry = entry.next) {
      Fragments.Entry own = target.get(entry.fragment);
      target.put(
          entry.fragment,
          own == null ? entry.rows.share() : SelectionAlgebra.orInto(own.rows, entry.rows));
    }
  }

  /** Unites halves, so that no row takes part in more than a logarithmic number of unions. */
  static Fragments orAll(List<Fragments> maps) {
    if (maps.size() < 2) {
      return maps.isEmpty() ? new Fragments() : maps.get(0).copy();
    }
    Fragments union = orAll(maps.subList(0, maps.size() / 2));
    addAll(union, orAll(maps.subList(maps.size() / 2, maps.size())));
    return union;
  }

  static boolean equal(Fragments a, Fragments b) {
    return a.size() == b.size()
        && a.stream()
            .allMatch(
                entry -> {
                  Fragments.Entry other = b.get(entry.fragment);
                  return other != null && entry.rows.sameRows(other.rows);
                });
  }
}
