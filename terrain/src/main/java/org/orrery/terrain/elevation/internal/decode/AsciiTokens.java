package org.orrery.terrain.elevation.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** The words of a text file in UTF-8 or UTF-16, with any line ends, less comments after a '#'. */
final class AsciiTokens {
  private static final int LONGEST = 64;

  private final Reader reader;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder word = new StringBuilder();
  private int at;
  private int filled;
  private int previous;
  private int nextLine = 1;
  private int line;
  private boolean inComment;

  AsciiTokens(FileBytes input) throws IOException {
    reader = readerOf(input);
  }

  /** The text of a file, which Windows may have saved as UTF-16. */
  static Reader readerOf(FileBytes input) throws IOException {
    Charset charset = UTF_8;
    if (input.size() >= 2) {
      ByteBuffer start = input.read(0, 2, "the text");
      if (start.getChar(0) == 0xfffe || start.get(1) == 0) {
        charset = UTF_16LE;
      } else if (start.getChar(0) == 0xfeff || start.get(0) == 0) {
        charset = UTF_16BE;
      }
    }
    return new InputStreamReader(input.stream(), charset);
  }

  /** Moves to the next word, and says whether there is one. A very long word ends in "...". */
  boolean advance() throws IOException {
    word.setLength(0);
    while (at < filled || refill()) {
      char c = buffer[at++];
      if (c == '\r' || c == '\n') {
        nextLine += c == '\n' && previous == '\r' ? 0 : 1;
        inComment = false;
      }
      previous = c;
      inComment |= c == '#' && word.length() == 0;
      if (!inComment && !isSeparator(c)) {
        line = nextLine;
        word.append(c == '\u2212' ? '-' : c);
        if (word.length() > LONGEST) {
          word.append("...");
          return true;
        }
      } else if (word.length() > 0) {
        return true;
      }
    }
    return word.length() > 0;
  }

  /** The current word, which the next {@link #advance} overwrites. Empty at the end. */
  CharSequence word() {
    return word;
  }

  /** The current word's line, counted from 1. */
  int line() {
    return line;
  }

  private boolean refill() throws IOException {
    at = 0;
    filled = reader.read(buffer);
    return filled > 0;
  }

  // Beyond white space: a spreadsheet's semicolon, a no-break space and a byte order mark.
  private static boolean isSeparator(char c) {
    return c <= ' ' || c == ';' || c == '\u00a0' || c == '\ufeff';
  }
}
