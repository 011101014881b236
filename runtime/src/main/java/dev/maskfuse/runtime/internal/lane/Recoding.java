package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.internal.values.KeptRows;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.ZoneWriter;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Some parts of lanes of strings, end to end, as codes into a sorted dictionary of only the entries
 * that they use. Its memory follows their dictionaries, and not their rows.
 */
public final class Recoding implements ZoneWriter.Source {
  public final List<String> dictionary;

  private final List<Column.Part> parts;

  /** By dictionary, which parts may share, the new code for each old one that is used. */
  private final IdentityHashMap<List<String>, int[]> tables = new IdentityHashMap<>();

  /** Reads the parts' codes once, and checks them. */
  public Recoding(List<Column.Part> parts) {
    this.parts = parts;
    List<String> used = new ArrayList<>();
    Workspace space = new Workspace();
    parts.forEach(part -> listEntries(part, used, space));
    int[] ranks = new int[used.size()];
    dictionary = CodePoints.sortDistinct(used, ranks);
    tables
        .values()
        .forEach(
            table -> Arrays.setAll(table, code -> table[code] == 0 ? 0 : ranks[table[code] - 1]));
  }

  private int[] table(Column.Part part) {
    return tables.computeIfAbsent(
        ((StringColumn) part.lane()).dictionary, old -> new int[Math.max(1, old.size())]);
  }

  /** Adds a part's new entries to a list, and puts one more than the index of each in its table. */
  private void listEntries(Column.Part part, List<String> used, Workspace space) {
    StringColumn lane = (StringColumn) part.lane();
    List<String> entries = lane.entries();
    int[] ordinals = table(part);
    KeptRows rows =
        new KeptRows(lane.codes.values, lane.codes.valid, Operand.of(part.kept(), "kept"), space);
    while (rows.next()) {
      for (int j = 0; j < rows.size; j++) {
        int code = (int) rows.keys[j];
        if ((code < 0 || code >= ordinals.length || ordinals[code] == 0) && rows.isKnown(j)) {
          used.add(StringColumn.entry(entries, rows.row(j), code));
          ordinals[code] = used.size();
        }
      }
    }
  }

  @Override
  public void appendTo(ZoneWriter writer) {
    for (Column.Part part : parts) {
      Column codes = Column.of(part.lane());
      writer.append(codes.values, codes.valid, Operand.of(part.kept(), "kept"), table(part));
    }
  }
}
