package org.orrery.streaming.scene;

import org.orrery.core.Pose;

/**
 * What a {@link ChunkScene} asks of a graphics or physics engine. The calls come from inside the
 * scene's {@code update} and {@code close}.
 *
 * @param <M> the engine's own object: a geometry, a model instance or a static body
 */
public interface SceneEngine<M> {
  /**
   * Moves a model, before it is shown and whenever the origin has moved against it.
   *
   * @param pose in the floating origin's frame; it is reused, so copy its numbers
   * @param scale 1, except for a distant world that a celestial sphere has pulled in
   */
  void place(M model, Pose pose, double scale);

  /** Starts drawing a model, or colliding with it. It may have been shown and hidden before. */
  void show(M model);

  /** Stops drawing a model, or colliding with it. */
  void hide(M model);

  /**
   * Asks for a model to be drawn at {@code mix(morphTarget, position, fraction)}. The fraction
   * starts at 0 when a chunk replaces its parent, and rises to 1. A model that has never been given
   * one is at 1. By default this does nothing, and new detail appears at once.
   */
  default void morph(M model, float fraction) {}

  /**
   * Frees a model, which is hidden. It is called once for each that the loader made, shown or not;
   * for a load that finishes after the scene was closed, on the loading thread.
   */
  default void release(M model) {}
}
