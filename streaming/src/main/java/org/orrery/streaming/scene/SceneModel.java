package org.orrery.streaming.scene;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;

/**
 * One of the engine's objects in a chunk, such as its ground, its water or its trees, and where
 * that belongs. Immutable.
 *
 * @param <M> the engine's own object
 */
public final class SceneModel<M> {
  final Vector3dc origin;
  final double radius;
  private final M model;

  /**
   * Describes a model whose axes are those of the scene's frame.
   *
   * @param origin the point in that frame that the model's vertices are relative to
   * @param radius in metres, of a ball about the origin that holds the whole model
   */
  public SceneModel(M model, Vector3dc origin, double radius) {
    if (!origin.isFinite()) {
      throw Checks.bad("origin", origin.toString(), "a finite point, such as mesh.origin()");
    }
    this.model = Objects.requireNonNull(model, "model");
    this.origin = new Vector3d(origin);
    this.radius = Checks.nonNegative("radius", radius);
  }

  /** The engine's object. */
  public M model() {
    return model;
  }
}
