package org.orrery.testing;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The optional real data that some tests read, from the folder in {@code orrery.data}. */
public final class RealData {
  private RealData() {}

  /** Finds a data file, or skips the calling test and says why. */
  public static Path file(String relativePath) {
    Path path = Path.of(System.getProperty("orrery.data", "../../shared/data"), relativePath);
    if (!Files.exists(path)) {
      String reason = "Skipped: optional test data " + path.normalize() + " is absent";
      System.out.println(reason);
      abort(reason);
    }
    return path;
  }

  /** Reads a CSV file without quoting, as one map from heading to cell for each row. */
  public static List<Map<String, String>> table(String relativePath) throws IOException {
    List<String> lines = Files.readAllLines(file(relativePath));
    String[] headings = lines.get(0).split(",", -1);
    return lines.stream().skip(1).map(line -> row(headings, line.split(",", -1))).toList();
  }

  private static Map<String, String> row(String[] headings, String[] cells) {
    Map<String, String> row = new HashMap<>();
    for (int i = 0; i < headings.length; i++) {
      row.put(headings[i], cells[i]);
    }
    return row;
  }
}
