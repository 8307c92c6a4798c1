package org.orrery.streaming.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.orrery.core.ChunkTree;
import org.orrery.core.internal.Checks;

/** What a saved value is filed under: a tree's name and a chunk's key, or a part's name alone. */
record Slot(String name, long key) {
  private static final int MAX_NAME_LENGTH = 1000;

  static Slot ofPart(String name) {
    return new Slot(checkName(name), ChunkTree.NONE);
  }

  /** Refuses a name that would not come back from the file as it went in. */
  static String checkName(String name) {
    if (name.isEmpty()
        || name.length() > MAX_NAME_LENGTH
        || name.indexOf(0) >= 0
        || !UTF_8.newEncoder().canEncode(name)) {
      throw Checks.bad("name", '"' + name + '"', "1 to 1000 characters of valid text, without NUL");
    }
    return name;
  }

  boolean isPart() {
    return key == ChunkTree.NONE;
  }

  @Override
  public String toString() {
    return (isPart() ? "part" : "chunk " + key + " of") + " \"" + name + '"';
  }
}
