package org.orrery.terrain.internal.generator.v2.valleys;

import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.shape.Curves;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * A straight piece of valley, from its upper end to its lower. Out of its pool it only falls.
 *
 * @param arrival the way that it runs at the lower end, which later bends keep
 * @param outflow the discharge at the lower end, before any other valley joins
 */
public record Reach(Node from, Node to, Vec arrival, float outflow, Pool pool) {
  /** The cubic metres a second below which a valley is dry. */
  public static final double LEAST_STREAM = 0.06;

  /** A valley of no length, which stands for a node that drains nowhere. */
  static Reach at(Node node, Pool pool) {
    return new Reach(node, node, node.heading(), node.discharge(), pool);
  }

  public boolean hasLength() {
    return from.id() != to.id();
  }

  public boolean hasStream() {
    return hasLength() && outflow > LEAST_STREAM;
  }

  /** The floor's height, a share of the way down. */
  public double heightAt(double share) {
    return Curves.mix(from.height(), to.height(), share);
  }

  /** The water's height: on the floor, or the pool's level over it. */
  public double levelAt(double share) {
    return Math.max(pool.level(), heightAt(share));
  }

  public double dischargeAt(double share) {
    return Curves.mix(from.discharge(), outflow, share);
  }
}
