package dev.maskfuse.bench.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A Markdown table. */
public final class Table {
  private final List<String> heads;
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String... heads) {
    this.heads = List.of(heads);
  }

  /** Starts a table for works that each have a peer of their own; see {@link #addWork}. */
  public static Table ofWorks() {
    return new Table("Work", "Our time", "Against", "Speed-up");
  }

  public void addWork(String work, Estimate ours, String peer, Estimate speedUp) {
    add(work, ours.asTime(), peer, speedUp.asRatio());
  }

  public void add(String... cells) {
    add(List.of(cells));
  }

  public void add(List<String> cells) {
    if (cells.size() != heads.size()) {
      throw new IllegalArgumentException(cells + " does not fit under " + heads);
    }
    rows.add(cells);
  }

  /** Adds the rows of a table with the same columns, and returns this one. */
  Table append(Table other) {
    other.rows.forEach(this::add);
    return this;
  }

  @Override
  public String toString() {
    return line(heads)
        + "|---".repeat(heads.size())
        + "|\n"
        + rows.stream().map(Table::line).collect(Collectors.joining());
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
