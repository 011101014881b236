package dev.maskfuse.bench.harness;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Draws speed-ups as SVG: a row for each work, and in it a dot for each subject. */
public final class Chart {
  private static final List<String> COLOURS =
      List.of("#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#555555");
  private static final double[] TICKS = {0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50};
  private static final int LEFT = 150;
  private static final int PLOT = 620;
  private static final int TOP = 80;
  private static final int ROW = 24;

  private final String title;
  private final List<String> subjects;
  private final StringBuilder rows = new StringBuilder();
  private int bottom = TOP;

  public Chart(String title, List<String> subjects) {
    this.title = title;
    this.subjects = subjects;
  }

  public void addHeading(String text) {
    add(rows, "<path d='M16 %dH%d' stroke='#999'/>", bottom + 4, LEFT + PLOT);
    add(rows, "<text x='16' y='%d' font-weight='bold'>%s</text>", bottom + 21, text);
    bottom += ROW + 4;
  }

  /** Adds one speed-up for each subject, in their order. */
  public void addRow(String label, List<Estimate> speedUps) {
    add(rows, "<text x='28' y='%d'>%s</text>", bottom + ROW / 2 + 4, label);
    for (int i = 0; i < speedUps.size(); i++) {
      Estimate ratio = speedUps.get(i);
      int y = bottom + 7 + 2 * i;
      String colour = COLOURS.get(i);
      add(
          rows,
          "<path d='M%.1f %dH%.1f' stroke='%s'/>",
          x(ratio.low()),
          y,
          x(ratio.high()),
          colour);
      add(rows, "<circle cx='%.1f' cy='%d' r='3.5' fill='%s'/>", x(ratio.value()), y, colour);
    }
    bottom += ROW;
  }

  String svg() {
    StringBuilder svg = new StringBuilder();
    add(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='%d' font-family='sans-serif' font-size='13'>",
        bottom + 56);
    add(svg, "<rect width='100%%' height='100%%' fill='white'/>");
    add(
        svg,
        "<rect x='%d' y='%d' width='%.1f' height='%d' fill='#fdf0ec'/>",
        LEFT,
        TOP + 4,
        x(1) - LEFT,
        bottom - TOP - 4);
    add(svg, "<text x='16' y='24' font-size='15' font-weight='bold'>%s</text>", title);
    legend(svg);
    axis(svg);
    return svg.append(rows).append("</svg>\n").toString();
  }

  private void legend(StringBuilder svg) {
    for (int i = 0; i < subjects.size(); i++) {
      int x = LEFT + 200 * (i % 3);
      int y = 48 + 18 * (i / 3);
      add(svg, "<circle cx='%d' cy='%d' r='4' fill='%s'/>", x + 4, y, COLOURS.get(i));
      add(svg, "<text x='%d' y='%d'>%s</text>", x + 14, y + 4, subjects.get(i));
    }
  }

  private void axis(StringBuilder svg) {
    for (double tick : TICKS) {
      add(
          svg,
          "<path d='M%.1f %dV%d' stroke='black' opacity='%s'/>",
          x(tick),
          TOP + 4,
          bottom,
          tick == 1 ? "0.6" : "0.1");
      add(
          svg,
          "<text x='%.1f' y='%d' text-anchor='middle'>%sx</text>",
          x(tick),
          bottom + 18,
          BigDecimal.valueOf(tick).stripTrailingZeros().toPlainString());
    }
    add(
        svg,
        "<text x='%d' y='%d' text-anchor='middle'>Left of 1x, Maskfuse is slower. Bars are 90%% confidence intervals.</text>",
        LEFT + PLOT / 2,
        bottom + 42);
  }

  /** The scale is logarithmic, and what lies beyond it is drawn at its ends. */
  private static double x(double ratio) {
    double share = Math.log(ratio / TICKS[0]) / Math.log(TICKS[TICKS.length - 1] / TICKS[0]);
    return LEFT + PLOT * Math.max(0, Math.min(1, share));
  }

  @SuppressWarnings("AnnotateFormatMethod") // Not worth a dependency for the annotation.
  private static void add(StringBuilder svg, String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
