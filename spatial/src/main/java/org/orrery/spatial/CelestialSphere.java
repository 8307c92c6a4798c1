package org.orrery.spatial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.frames.NodeStore;

/**
 * Pulls bodies that lie beyond a camera's far plane inside it, and shrinks them to match, so that
 * each keeps its direction, its apparent size and its place in front of or behind the others.
 *
 * <p>Make one for each camera. It only reads the hierarchy, and belongs to one thread at a time.
 */
public final class CelestialSphere {
  /*
   * Scaling about the eye changes nothing in the picture but depth. One curve from true to drawn
   * distance would not do: it squeezes the gaps between bodies but not the bodies, so that a moon
   * ends up inside its planet. Instead bodies are laid out from the far plane inward, sorted by their
   * far sides. One that is wholly nearer than all before it is put in front of them, by a gap that a
   * depth buffer can resolve. Any other shares the last body's scale, so they stand as they truly do.
   */
  private static final double INSIDE_FAR_PLANE = 0.99;
  private static final double WIDEST_GAP = 0.05;

  // With many bodies the gaps narrow, so that together they take at most half of the depth.
  private static final double ALL_GAPS = 0.69;

  private final List<SkyBody> bodies = new ArrayList<>();
  private final List<SkyBody> readOnlyBodies = Collections.unmodifiableList(bodies);
  private final Pose eye = new Pose();
  private double farDistance;
  private double clearDistance;

  /** Makes an empty sphere for a camera whose far plane is so many metres away. */
  public CelestialSphere(double farDistance) {
    this.farDistance = Checks.positive("far distance", farDistance);
    this.clearDistance = farDistance;
  }

  /** Changes the distance to the far plane, in metres, from the next update on. */
  public void setFarDistance(double farDistance) {
    this.farDistance = Checks.positive("far distance", farDistance);
  }

  /**
   * Adds a body, which the next update places.
   *
   * @param radius in metres, of a ball about the node that holds all of the model, rings and air
   *     too
   */
  public SkyBody add(Spatial node, double radius) {
    node.liveSlot();
    SkyBody body = new SkyBody(node, Checks.within("radius", radius, 0, NodeStore.MAX_COORDINATE));
    bodies.add(body);
    return body;
  }

  /** Places every body for a camera, in a view's frame. Call it each frame. Allocates nothing. */
  public void update(PoseView view, Spatial camera) {
    view.poseOf(camera, eye);
    dropRemoved();
    for (int i = 0; i < bodies.size(); i++) {
      if (!view.world.areConnected(bodies.get(i).node(), camera)) {
        throw view.world.walker.unconnected(bodies.get(i).node().slot, camera.slot);
      }
    }
    for (int i = 0; i < bodies.size(); i++) {
      bodies.get(i).locate(view, eye);
    }
    sortFarthestFirst();

    double gap = 1 + Math.min(WIDEST_GAP, ALL_GAPS / bodies.size());
    double room = INSIDE_FAR_PLANE * farDistance;
    double nearest = Double.POSITIVE_INFINITY;
    double scale = 0;
    clearDistance = farDistance;
    for (int i = 0; i < bodies.size(); i++) {
      SkyBody body = bodies.get(i);
      if (scale < 1 && body.farSide() < nearest) {
        scale = Math.min(1, room / body.farSide());
      }
      nearest = Math.min(nearest, body.nearSide());
      body.pullIn(eye, scale);
      room = Math.min(room, scale * body.nearSide() / gap);
      if (scale < 1) {
        clearDistance = Math.max(0, Math.min(clearDistance, scale * body.nearSide()));
      }
    }
  }

  /** A read-only, live list of the bodies, farthest first as of the last update. */
  public List<SkyBody> bodies() {
    return readOnlyBodies;
  }

  /**
   * The distance from the eye, in metres, within which nothing was pulled by the last update. What
   * the game draws at true scale nearer than this is rightly in front of every shrunken body.
   */
  public double clearDistance() {
    return clearDistance;
  }

  private void dropRemoved() {
    int kept = 0;
    for (int i = 0; i < bodies.size(); i++) {
      if (!bodies.get(i).isRemoved()) {
        bodies.set(kept++, bodies.get(i));
      }
    }
    while (bodies.size() > kept) {
      bodies.remove(bodies.size() - 1);
    }
  }

  // Shell sort, because the JDK's sort allocates.
  private void sortFarthestFirst() {
    for (int step = bodies.size() / 3 + 1; step > 0; step = step == 1 ? 0 : step / 3 + 1) {
      for (int i = step; i < bodies.size(); i++) {
        SkyBody body = bodies.get(i);
        int at = i;
        for (; at >= step && bodies.get(at - step).farSide() < body.farSide(); at -= step) {
          bodies.set(at, bodies.get(at - step));
        }
        bodies.set(at, body);
      }
    }
  }
}
