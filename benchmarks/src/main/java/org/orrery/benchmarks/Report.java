package org.orrery.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Collects the suite's figures, and writes them as Markdown tables and as ratios.csv. */
public final class Report {
  private final Path folder;
  private final List<String> csv = new ArrayList<>();
  private final List<List<String>> ratios = new ArrayList<>();
  private final List<List<String>> figures = new ArrayList<>();
  private final List<String> tables = new ArrayList<>();

  Report(Path folder) {
    this.folder = folder;
  }

  /** Where a measurement puts files of its own, such as a plot. */
  public Path folder() {
    return folder;
  }

  /** Adds a comparison; its ratio is the other side's time over ours. */
  public void ratio(String id, double ourNanos, double otherNanos) {
    double ratio = otherNanos / ourNanos;
    csv.add(String.format(Locale.ROOT, "%s,%.3f", id, ratio));
    ratios.add(List.of(id, duration(ourNanos), duration(otherNanos), rounded(ratio)));
  }

  /** Adds the time and allocation of one operation. */
  public void cost(String what, Jmh.Cost cost) {
    figure(what, duration(cost.nanos()) + ", " + (long) cost.bytes() + " bytes allocated");
  }

  /** Adds any other figure, with its unit. */
  public void figure(String what, String value) {
    figures.add(List.of(what, value));
  }

  /** Adds a table of its own. */
  public void table(String title, List<String> headings, List<List<String>> rows) {
    tables.add(markdown(title, headings, rows));
  }

  /** A time to three digits, in the unit that suits it. */
  public static String duration(double nanos) {
    if (nanos < 1e3) {
      return rounded(nanos) + " ns";
    }
    return nanos < 1e6 ? rounded(nanos / 1e3) + " us" : rounded(nanos / 1e6) + " ms";
  }

  /** A number to three digits. */
  public static String rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }

  /** Writes what has been measured so far, and returns the tables. */
  String write() throws IOException {
    String text =
        markdown("Ratios", List.of("id", "Orrery", "Other side", "Ratio"), ratios)
            + markdown("Figures", List.of("What", "Measured"), figures)
            + String.join("", tables);
    Files.write(folder.resolve("ratios.csv"), csv);
    Files.writeString(folder.resolve("report.md"), text);
    return text;
  }

  private static String markdown(String title, List<String> headings, List<List<String>> rows) {
    if (rows.isEmpty()) {
      return "";
    }
    int[] widths = headings.stream().mapToInt(String::length).toArray();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    StringBuilder text = new StringBuilder("## " + title + "\n\n");
    appendRow(text, headings, widths, " ");
    appendRow(text, headings.stream().map(heading -> "").toList(), widths, "-");
    rows.forEach(row -> appendRow(text, row, widths, " "));
    return text.append('\n').toString();
  }

  private static void appendRow(StringBuilder text, List<String> cells, int[] widths, String fill) {
    for (int i = 0; i < widths.length; i++) {
      String cell = cells.get(i);
      text.append("| ").append(cell).append(fill.repeat(widths[i] - cell.length())).append(' ');
    }
    text.append("|\n");
  }
}
