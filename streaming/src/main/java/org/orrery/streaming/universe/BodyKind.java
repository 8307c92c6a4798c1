package org.orrery.streaming.universe;

/** What a generated body is. {@link BodyPlan#type} says more. */
public enum BodyKind {
  /** The root. */
  UNIVERSE,
  /** A group of galaxies, or of smaller clusters. */
  CLUSTER,
  /** A galaxy. */
  GALAXY,
  /** A group of stars, or of smaller sectors. */
  SECTOR,
  /** A star. */
  STAR,
  /** A body that orbits a star. */
  PLANET,
  /** A body that orbits a planet. */
  MOON,
  /** Anything else that a game's generator makes: an asteroid, a nebula, a station. */
  OTHER
}
