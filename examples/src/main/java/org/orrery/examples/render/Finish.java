package org.orrery.examples.render;

/** How a surface answers light. */
public enum Finish {
  MATTE,
  /** Reflects the sun and the sky, as water does. */
  GLOSSY,
  /** Gives its own light. */
  GLOWING
}
