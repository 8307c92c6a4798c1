package org.orrery.streaming.scene;

import org.orrery.core.Pose;
import org.orrery.spatial.SkyBody;

/** The one model that stands in for all of a scene's chunks from afar. */
final class DistantWorld<M> {
  private final SceneEngine<M> engine;
  private final M model;
  private final SkyBody body;
  private final Pose pose = new Pose();
  private boolean wanted;
  private boolean shown;

  DistantWorld(SceneEngine<M> engine, M model, SkyBody body) {
    this.engine = engine;
    this.model = model;
    this.body = body;
  }

  void setWanted(boolean wanted) {
    this.wanted = wanted;
  }

  void tellEngine() {
    boolean seen = wanted && !body.isRemoved();
    if (seen) {
      engine.place(model, body.pose(pose), body.scale());
    }
    if (seen != shown) {
      shown = seen;
      if (seen) {
        engine.show(model);
      } else {
        engine.hide(model);
      }
    }
  }
}
