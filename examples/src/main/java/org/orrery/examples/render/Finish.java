package org.orrery.examples.render;

/** How a surface answers light. */
public enum Finish {
  MATTE,
  /** Matte, and lit from the camera too, so that it shows against the sun. */
  PROP,
  /** Reflects the sun and the sky, as water does. */
  GLOSSY,
  /** Gives its own light. */
  GLOWING
}
