package org.orrery.terrain.height;

/** A game's own heights. It must always give the same answer, and be safe from any thread. */
@FunctionalInterface
public interface HeightFunction {
  /** The height in metres along a unit direction in the planet's frame. */
  double heightAt(double x, double y, double z);
}
