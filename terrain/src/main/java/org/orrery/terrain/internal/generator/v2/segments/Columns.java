package org.orrery.terrain.internal.generator.v2.segments;

/** The columns of a table of reaches, after those of {@link Segments}. */
public final class Columns {
  /** Each of these four is followed by its change along the reach. */
  public static final int HEIGHT = Segments.FREE;

  public static final int PLAIN = HEIGHT + 2;
  public static final int STEEPNESS = PLAIN + 2;
  public static final int SHALLOW = STEEPNESS + 2;
  public static final int POOL = SHALLOW + 2;
  public static final int STRIDE = POOL + 1;

  private Columns() {}
}
