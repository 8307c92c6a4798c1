package org.orrery.terrain.height;

import org.orrery.core.internal.Checks;

/** What a saved planet names but does not hold. Immutable. */
public final class TerrainRegistry {
  private TerrainRegistry() {}

  /** A registry for planets that use only built-in features. */
  public static TerrainRegistry empty() {
    return new TerrainRegistry();
  }

  static String checkName(String name) {
    if (name.isBlank()) {
      throw Checks.bad("name", '"' + name + '"', "one that is not blank");
    }
    return name;
  }
}
