package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.tree.Copies;
import dev.maskfuse.runtime.internal.tree.ListedSpan;
import dev.maskfuse.runtime.internal.values.RunZone;
import dev.maskfuse.runtime.internal.values.SlicedZone;
import dev.maskfuse.runtime.internal.values.Zone;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says in a few words how a stored plane or lane is laid out. */
final class Encodings {
  private Encodings() {}

  static String of(Object value) {
    if (value instanceof Plane plane) {
      return spans(plane) + "; " + count(plane.count(), "members");
    }
    if (value instanceof BoolLane flags) {
      return spans(flags.toPlane())
          + "; "
          + count(flags.trueCount(), "true")
          + "; "
          + count(flags.nullCount(), "null");
    }
    Column column = Column.of((Lane) value);
    Map<String, Long> forms = new TreeMap<>();
    column.forEachZone(zone -> forms.merge(form(zone), 1L, Long::sum));
    return "zones: "
        + list(forms)
        + (value instanceof StringColumn strings
            ? "; " + count(strings.dictionary.size(), "strings")
            : "")
        + "; "
        + count(column.length() - column.validRows().count(), "null");
  }

  private static String spans(Plane plane) {
    Map<String, Long> forms = new TreeMap<>();
    Copies.forEachSpan(
        plane,
        (span, start) ->
            forms.merge(
                span.must == -1L ? "full" : span instanceof ListedSpan ? "listed" : "coded",
                1L,
                Long::sum));
    return "spans: " + list(forms);
  }

  private static String form(Zone zone) {
    if (zone instanceof SlicedZone sliced) {
      return "in %s slices%s"
          .formatted(
              sliced.slices.width(), sliced.dictionary.limit() > 0 ? " with a dictionary" : "");
    }
    return zone instanceof RunZone runs ? runs.keys.limit() == 1 ? "constant" : "in runs" : "flat";
  }

  private static String list(Map<String, Long> forms) {
    return forms.isEmpty()
        ? "none"
        : forms.entrySet().stream()
            .map(form -> count(form.getValue(), form.getKey()))
            .collect(Collectors.joining(", "));
  }

  private static String count(long count, String what) {
    return String.format(Locale.ROOT, "%,d %s", count, what);
  }
}
