package dev.maskfuse.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes results into the manual, between the comments that name each table and its JDK. */
final class Manual {
  private static final String END = "<!-- end -->";

  private Manual() {}

  static void update(Path docs, List<Table> tables, List<Standings> contests) throws IOException {
    Path page = docs.resolve("performance.md");
    int jdk = Runtime.version().feature();
    Files.writeString(page, replace(Files.readString(page), tables, jdk));
    Map<Standings, String> drawn = new LinkedHashMap<>();
    for (Standings standings : contests) {
      switch (standings.contest()) {
        case "CountBench" -> drawn.put(standings, "%s planes, %s");
        case "PairBench" -> drawn.put(standings, "2 planes, %s");
        default -> {}
      }
    }
    if (drawn.size() == 2 && Files.readString(page).contains(marker("CountBench", jdk))) {
      Files.writeString(
          docs.resolve("speed.svg"),
          Chart.draw("Speed-up over the best of RoaringBitmap and JavaEWAH, JDK " + jdk, drawn));
    }
  }

  static String replace(String page, List<Table> tables, int jdk) {
    for (Table table : tables) {
      String marker = marker(table.title, jdk);
      int start = page.indexOf(marker);
      if (start >= 0) {
        page =
            page.substring(0, start)
                + marker
                + "\n"
                + table.rows()
                + page.substring(page.indexOf(END, start));
      }
    }
    return page;
  }

  private static String marker(String title, int jdk) {
    return "<!-- " + title + ", JDK " + jdk + " -->";
  }
}
