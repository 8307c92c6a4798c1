package org.orrery.terrain.internal.surface;

import org.orrery.core.internal.Checks;

/** The names that a game gives to its functions, rules, biomes and layers. */
public final class Names {
  private Names() {}

  public static String check(String name) {
    if (name.chars().allMatch(Character::isWhitespace)) {
      throw Checks.bad("name", '"' + name + '"', "one that is not blank");
    }
    return name;
  }
}
