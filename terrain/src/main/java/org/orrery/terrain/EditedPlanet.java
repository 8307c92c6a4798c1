package org.orrery.terrain;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.edit.EditSet;
import org.orrery.terrain.internal.edit.EditTarget;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.query.Probe;
import org.orrery.terrain.internal.surface.Sample;

/** Holds a planet's present ground, and tells edits what they need to know of it. */
final class EditedPlanet implements EditTarget {
  private final Pool<Probe> probes;
  private volatile Ground ground;

  EditedPlanet(Ground ground, Pool<Probe> probes) {
    this.ground = ground;
    this.probes = probes;
  }

  Ground ground() {
    return ground;
  }

  /** Puts another version of the edits on the ground. For one thread at a time. */
  void publish(EditSet edits) {
    Ground before = ground;
    ground = before.with(edits);
  }

  /** The point along a direction at the edited ground's smooth height. */
  Vector3dc onGround(Vector3dc direction) {
    double length = Checks.direction("direction", direction);
    Probe probe = probes.take();
    double height =
        probe
            .sampler()
            .height(ground, direction.x() / length, direction.y() / length, direction.z() / length);
    probes.give(probe);
    return along(direction, radius() + height);
  }

  /** The point along a direction at a height that a caller has passed under a name. */
  Vector3dc atHeight(Vector3dc direction, String name, double height) {
    return along(direction, radius() + Checks.within(name, height, -radius() / 2, radius() / 2));
  }

  boolean isHole(Vector3dc direction) {
    Probe probe = probes.take();
    boolean open = probe.moveTo(ground, direction).isHole();
    probes.give(probe);
    return open;
  }

  @Override
  public double radius() {
    return ground.settings().radius();
  }

  @Override
  public double spacing() {
    return 1.33 / (1 << ground.settings().groundLevel());
  }

  @Override
  public Range uneditedRange(Cap cap) {
    Probe probe = probes.take();
    Range range = ground.uneditedRange(cap, probe.sampler());
    probes.give(probe);
    return range;
  }

  @Override
  public int biomeIndex(String name) {
    List<String> names = new ArrayList<>();
    ground.settings().biomes().biomes().forEach(biome -> names.add(biome.name()));
    if (!names.contains(name)) {
      throw Checks.bad(
          "the biome to paint",
          name,
          "one of " + names + ", or list it in the planet's biome rules");
    }
    return names.indexOf(name);
  }

  @Override
  public void checkLayer(String name) {
    Sample.layerIndex(ground.layers().names(), name);
  }

  private static Vector3dc along(Vector3dc direction, double distance) {
    double length = Checks.direction("direction", direction);
    return new Vector3d(
        direction.x() / length * distance,
        direction.y() / length * distance,
        direction.z() / length * distance);
  }
}
