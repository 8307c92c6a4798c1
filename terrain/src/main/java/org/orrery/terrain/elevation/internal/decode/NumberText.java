package org.orrery.terrain.elevation.internal.decode;

import java.util.regex.Pattern;

/** Parses the numbers of one text file, with decimal points or commas, and never guesses. */
final class NumberText {
  private static final Pattern MISSING =
      Pattern.compile("(?i)[-+]?(nan|inf|infinity|null|na|1\\.#\\w+)");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");

  /** Up to this many digits, a whole number and a power of ten are exact doubles. */
  private static final int EXACT_DIGITS = 15;

  /** The decimal mark of the last number that left no doubt of it. */
  private char mark = '.';

  /** The number of a setting, such as a scale; NaN if it says that a value is missing. */
  static double parseSetting(String text, String what) {
    try {
      return isMissing(text) ? Double.NaN : Double.parseDouble(text.replace(',', '.'));
    } catch (NumberFormatException e) {
      throw RefusalAdvice.damaged("its " + what + " is \"" + text + "\", not a number");
    }
  }

  private static boolean isMissing(CharSequence text) {
    return MISSING.matcher(text).matches();
  }

  /** The value of a word; NaN if it says that a value is missing. */
  double parse(CharSequence word, int line) {
    boolean negative = word.charAt(0) == '-';
    int first = negative || word.charAt(0) == '+' ? 1 : 0;
    long digits = 0;
    int count = 0;
    int markAt = -1;
    double divisor = 1;
    for (int i = first; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c >= '0' && c <= '9' && count < EXACT_DIGITS) {
        digits = digits * 10 + (c - '0');
        count++;
        divisor *= markAt < 0 ? 1 : 10;
      } else if ((c == '.' || c == ',') && markAt < 0) {
        markAt = i;
      } else {
        return parseSlowly(word, line);
      }
    }
    if (count == 0) {
      return parseSlowly(word, line);
    }
    if (markAt >= 0) {
      boolean couldBeThousands =
          divisor == 1000 && count > 3 && count <= 6 && word.charAt(first) != '0';
      if (couldBeThousands && word.charAt(markAt) != mark) {
        throw RefusalAdvice.refuse(
            "line %s has \"%s\", where '%s' could mark decimals or thousands; save it with decimal points and no thousands separators",
            line, word, word.charAt(markAt));
      }
      mark = word.charAt(markAt);
    }
    return (double) (negative ? -digits : digits) / divisor;
  }

  private double parseSlowly(CharSequence word, int line) {
    if (DECIMAL.matcher(word).matches()) {
      String text = word.toString();
      mark = text.contains(",") ? ',' : text.contains(".") ? '.' : mark;
      return Double.parseDouble(text.replace(',', '.'));
    }
    if (isMissing(word)) {
      return Double.NaN;
    }
    throw RefusalAdvice.refuse(
        "line %s has \"%s\" where a number belongs; separate numbers with spaces or tabs, and use no units or thousands separators",
        line, word);
  }
}
