package org.orrery.streaming.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.spatial.PoseView;
import org.orrery.spatial.Spatial;

/**
 * The models of a streamer's active chunks, and what the engine has been told about each. A model
 * that is out of sight is told nothing until it comes into sight.
 */
final class ActiveModels<M> {
  private static final class Entry<M> {
    final SceneModel<M> source;
    int index;
    boolean shown;
    boolean placed;
    double fraction;
    float toldFraction = 1;

    Entry(SceneModel<M> source, int index, double fraction) {
      this.source = source;
      this.index = index;
      this.fraction = fraction;
    }
  }

  private final ChunkTree tree;
  private final SceneEngine<M> engine;
  private final double morphSeconds;
  private final List<Entry<M>> entries = new ArrayList<>();
  private final Map<Long, List<Entry<M>>> byChunk = new HashMap<>();
  private final Set<Long> justRemoved = new HashSet<>();
  private final Pose pose = new Pose();

  ActiveModels(ChunkTree tree, SceneEngine<M> engine, double morphSeconds) {
    this.tree = tree;
    this.engine = engine;
    this.morphSeconds = morphSeconds;
  }

  void add(long key, List<SceneModel<M>> models) {
    // Only a split morphs: a rebuilt chunk, a merged one or newly covered ground has no parent to
    // start from. The streamer hides before it shows, so a split's parent is already listed.
    boolean morphs = morphSeconds > 0 && justRemoved.contains(tree.parent(key));
    List<Entry<M>> own = new ArrayList<>(models.size());
    for (SceneModel<M> model : models) {
      Entry<M> entry = new Entry<>(model, entries.size(), morphs ? 0 : 1);
      entries.add(entry);
      own.add(entry);
    }
    byChunk.put(key, own);
  }

  void remove(long key) {
    justRemoved.add(key);
    List<Entry<M>> own = byChunk.remove(key);
    if (own == null) {
      return;
    }
    for (Entry<M> entry : own) {
      Entry<M> last = entries.remove(entries.size() - 1);
      if (last != entry) {
        last.index = entry.index;
        entries.set(entry.index, last);
      }
    }
    for (Entry<M> entry : own) {
      setShown(entry, false);
      if (entry.toldFraction != 1) {
        engine.morph(entry.source.model(), 1); // The chunk may come back, in a merge.
      }
    }
  }

  void advanceMorphs(double seconds) {
    for (int i = 0; i < entries.size(); i++) {
      Entry<M> entry = entries.get(i);
      if (entry.fraction < 1) {
        entry.fraction = Math.min(1, entry.fraction + seconds / morphSeconds);
      }
    }
  }

  /** Tells the engine what has changed; {@code moved} says that every pose has. */
  void tellEngine(PoseView view, Spatial frame, Sight sight, boolean moved) {
    justRemoved.clear();
    for (int i = 0; moved && i < entries.size(); i++) {
      entries.get(i).placed = false;
    }
    for (int i = 0; i < entries.size(); i++) {
      Entry<M> entry = entries.get(i);
      SceneModel<M> source = entry.source;
      boolean seen = sight.maySee(source.origin, source.radius);
      if (seen && !entry.placed) {
        engine.place(source.model(), view.poseOf(frame, source.origin, pose), 1);
        entry.placed = true;
      }
      if (seen && entry.toldFraction != (float) entry.fraction) {
        entry.toldFraction = (float) entry.fraction;
        engine.morph(source.model(), entry.toldFraction);
      }
      setShown(entry, seen);
    }
  }

  private void setShown(Entry<M> entry, boolean shown) {
    if (entry.shown == shown) {
      return;
    }
    entry.shown = shown;
    if (shown) {
      engine.show(entry.source.model());
    } else {
      engine.hide(entry.source.model());
    }
  }
}
