package org.orrery.spatial;

import java.util.function.UnaryOperator;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;

/**
 * Knows the {@linkplain Spatial#markGenerated generated} nodes under a node, whether or not they
 * have been made. A universe supplies one; games do not implement this.
 */
public interface BodySource {
  /** Is offered generated nodes. */
  @FunctionalInterface
  interface Visitor {
    /**
     * Takes one node, and says whether to go on.
     *
     * @param create makes the node under a parent, which may be of any hierarchy, and returns it or
     *     its body's frame, not yet marked as generated
     */
    boolean visit(String key, UnaryOperator<Spatial> create);
  }

  /**
   * Offers each direct child of a generated node that, with all under it, may touch a ball between
   * two times. It changes nothing.
   *
   * @param centre of the ball, in metres in that node's frame
   * @return false if the visitor stopped it
   */
  boolean forEachChildNear(
      String key, Vector3dc centre, double radius, Time from, Time to, Visitor visitor);

  /** The node with a key, made now with its ancestors if need be; null if the key is unknown. */
  @Nullable Spatial nodeFor(String key);
}
