package dev.maskfuse.bench;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Draws the speed-ups on the real indexes as SVG: a row for each query, and a dot for each index.
 */
final class Chart {
  private static final List<String> COLOURS =
      List.of("#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#555555");
  private static final double[] TICKS = {0.5, 1, 2, 5, 10, 20, 50};
  private static final int LEFT = 170;
  private static final int PLOT = 600;
  private static final int TOP = 84;
  private static final int ROW = 54;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  /** Takes contests whose first parameter is the index, each with a format for its others. */
  static String draw(String title, Map<Standings, String> contests) {
    Map<String, Map<String, Standings.SpeedUp>> rows = new LinkedHashMap<>();
    contests.forEach(
        (standings, format) -> {
          for (List<String> values : standings.cases().keySet()) {
            String label = format.formatted(values.subList(1, values.size()).toArray());
            standings
                .speedUp(values, Standings.OURS)
                .ifPresent(
                    speedUp ->
                        rows.computeIfAbsent(label, key -> new HashMap<>())
                            .put(values.get(0), speedUp));
          }
        });
    Chart chart = new Chart();
    int bottom = TOP + ROW * rows.size();
    chart.add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='%d' font-family='sans-serif' font-size='13'>",
        bottom + 56);
    chart.add("<rect width='100%%' height='100%%' fill='white'/>");
    chart.add("<text x='16' y='24' font-size='15' font-weight='bold'>%s</text>", title);
    chart.legend();
    int y = TOP;
    for (Map.Entry<String, Map<String, Standings.SpeedUp>> row : rows.entrySet()) {
      chart.row(row.getKey(), row.getValue(), y);
      y += ROW;
    }
    chart.axis(bottom);
    return chart.svg + "</svg>\n";
  }

  private void legend() {
    for (int i = 0; i < COLOURS.size(); i++) {
      int x = LEFT + 200 * (i % 3);
      int y = 48 + 18 * (i / 3);
      add("<circle cx='%d' cy='%d' r='4' fill='%s'/>", x + 4, y, COLOURS.get(i));
      add("<text x='%d' y='%d'>%s</text>", x + 14, y + 4, RealIndexes.NAMES.get(i));
    }
  }

  private void row(String label, Map<String, Standings.SpeedUp> byIndex, int top) {
    add("<path d='M16 %dH%d' stroke='#ddd'/>", top, LEFT + PLOT);
    add("<text x='16' y='%d'>%s</text>", top + ROW / 2 + 4, label);
    for (int i = 0; i < COLOURS.size(); i++) {
      Standings.SpeedUp speedUp = byIndex.get(RealIndexes.NAMES.get(i));
      if (speedUp != null) {
        int y = top + 8 + 15 * i / 2;
        double spread = Double.isNaN(speedUp.error()) ? 1 : 1 + speedUp.error();
        add(
            "<path d='M%.1f %dH%.1f' stroke='%s'/>",
            x(speedUp.ratio() / spread), y, x(speedUp.ratio() * spread), COLOURS.get(i));
        add("<circle cx='%.1f' cy='%d' r='3.5' fill='%s'/>", x(speedUp.ratio()), y, COLOURS.get(i));
      }
    }
  }

  private void axis(int bottom) {
    for (double tick : TICKS) {
      add(
          "<path d='M%.1f %dV%d' stroke='black' opacity='%s'/>",
          x(tick), TOP, bottom, tick == 1 ? "1" : "0.13");
      add(
          "<text x='%.1f' y='%d' text-anchor='middle'>%sx</text>",
          x(tick), bottom + 18, tick < 1 ? tick : (Object) (int) tick);
    }
    add(
        "<text x='%d' y='%d' text-anchor='middle'>Left of 1x is a loss. Bars are 90%% confidence intervals.</text>",
        LEFT + PLOT / 2, bottom + 42);
  }

  /** The scale is logarithmic, and what lies beyond it is drawn at its ends. */
  private static double x(double ratio) {
    double share = Math.log(ratio / TICKS[0]) / Math.log(TICKS[TICKS.length - 1] / TICKS[0]);
    return LEFT + PLOT * Math.max(0, Math.min(1, share));
  }

  @SuppressWarnings("AnnotateFormatMethod") // Not worth a dependency for the annotation.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
