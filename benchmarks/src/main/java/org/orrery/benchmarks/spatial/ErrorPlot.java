package org.orrery.benchmarks.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** A plot of error against distance, both in powers of ten, as SVG. */
final class ErrorPlot {
  static final int FIRST_POWER = 3;
  static final int LAST_POWER = 27;

  private static final int LEAST_ERROR = -15;
  private static final int GREATEST_ERROR = 21;
  private static final double LEFT = 80;
  private static final double RIGHT = 740;
  private static final double TOP = 50;
  private static final double BOTTOM = 410;

  // Plain doubles and Orekit nearly coincide, so one of them is dashed.
  private static final List<String> STROKES =
      List.of(
          "stroke='#0072b2' stroke-width='3'",
          "stroke='#e69f00' stroke-width='3'",
          "stroke='#222' stroke-width='1.5' stroke-dasharray='5 4'",
          "stroke='#cc79a7' stroke-width='3'");

  private final List<String> names;
  private final List<StringJoiner> points = new ArrayList<>();
  private final StringBuilder svg = new StringBuilder();

  ErrorPlot(List<String> names) {
    this.names = names;
    names.forEach(name -> points.add(new StringJoiner(" ")));
  }

  /** Adds each line's error, in metres, at a distance of ten to a power. */
  void add(int power, double[] errors) {
    for (int i = 0; i < errors.length; i++) {
      double height = y(Math.max(LEAST_ERROR, Math.log10(errors[i])));
      points.get(i).add(String.format(Locale.ROOT, "%.1f,%.1f", x(power), height));
    }
  }

  String svg() {
    svg.setLength(0);
    svg.append("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 770 470'")
        .append(" font-family='sans-serif' font-size='13'>\n")
        .append("<rect width='770' height='470' fill='white'/>\n");
    text(LEFT, 28, "start", "Error in metres between two ships 10 m apart under different stars");
    text((LEFT + RIGHT) / 2, 456, "middle", "Distance of the stars from their shared root, metres");
    for (int power = FIRST_POWER; power <= LAST_POWER; power += 3) {
      line(x(power), TOP, x(power), BOTTOM, "stroke='#e4e4e4'");
      text(x(power), BOTTOM + 20, "middle", "1e" + power);
    }
    for (int power = LEAST_ERROR; power <= GREATEST_ERROR; power += 3) {
      line(LEFT, y(power), RIGHT, y(power), "stroke='#e4e4e4'");
      text(LEFT - 8, y(power) + 4, "end", power == 0 ? "1" : "1e" + power);
    }
    for (int i = 0; i < names.size(); i++) {
      svg.append("<polyline fill='none' " + STROKES.get(i) + " points='" + points.get(i) + "'/>\n");
      double row = TOP + 20 + 20 * i;
      line(LEFT + 15, row - 4, LEFT + 45, row - 4, STROKES.get(i));
      text(LEFT + 53, row, "start", names.get(i));
    }
    return svg.append("</svg>\n").toString();
  }

  private void line(double x1, double y1, double x2, double y2, String stroke) {
    svg.append(
        String.format(
            Locale.ROOT, "<path d='M%.1f %.1fL%.1f %.1f' %s/>\n", x1, y1, x2, y2, stroke));
  }

  private void text(double x, double y, String anchor, String text) {
    svg.append(
        String.format(
            Locale.ROOT,
            "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>\n",
            x,
            y,
            anchor,
            text));
  }

  private static double x(double power) {
    return LEFT + (RIGHT - LEFT) * (power - FIRST_POWER) / (LAST_POWER - FIRST_POWER);
  }

  private static double y(double power) {
    return BOTTOM - (BOTTOM - TOP) * (power - LEAST_ERROR) / (GREATEST_ERROR - LEAST_ERROR);
  }
}
