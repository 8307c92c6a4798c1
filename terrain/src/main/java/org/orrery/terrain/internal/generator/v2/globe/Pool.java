package org.orrery.terrain.internal.generator.v2.globe;

/**
 * The standing water that a valley drains into. The valley's ground is wet wherever it is below the
 * level, and other valleys' ground is not, however low it lies.
 *
 * @param level metres above the sea
 */
public record Pool(Kind kind, double level) {
  public static final Pool SEA = new Pool(Kind.SEA, 0);

  /** What becomes of a river that enters. */
  public enum Kind {
    SEA,
    /** A river flows on from its lower end. */
    OPEN_LAKE,
    /** It loses its water to the air. */
    CLOSED_LAKE
  }
}
