package org.orrery.terrain.internal.ground;

import java.util.List;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.field.Scratch;

/** The game's named layers on one planet, in the order of their names. Immutable. */
public final class Layers {
  private final List<String> names;
  private final HeightField[] fields;

  Layers(Settings settings) {
    names = List.copyOf(settings.layers().keySet());
    fields =
        settings.layers().values().stream()
            .map(feature -> HeightField.of(feature, settings.radius()))
            .toArray(HeightField[]::new);
  }

  public List<String> names() {
    return names;
  }

  void values(int layer, Directions at, int count, double[] dest, Scratch scratch) {
    fields[layer].heights(at.x, at.y, at.z, count, dest, scratch);
  }
}
