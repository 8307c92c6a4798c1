package org.orrery.examples.galaxy;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.GeneratedBody;
import org.orrery.streaming.universe.Universe;
import org.orrery.streaming.universe.Viewer;
import org.orrery.terrain.Planet;

/** A camera that can see to the edge of a universe, and be put beside any body in it. */
public final class Dive {
  final SpatialHierarchy world = new SpatialHierarchy();
  final Universe universe;
  final Spatial camera;
  final Viewer viewer;

  private final Map<BodyKind, Integer> census = new EnumMap<>(BodyKind.class);

  public Dive(long seed) {
    // Without hysteresis, what exists depends only on where the camera is, not on where it has
    // been.
    universe = Universe.builder(seed).hysteresis(0).build(world);
    universe.onCreated(body -> census.merge(body.plan().kind(), 1, Integer::sum));
    universe.onReleased(body -> census.merge(body.plan().kind(), -1, Integer::sum));
    camera = world.create("Camera", universe.root().frame(), new Pose());
    viewer = universe.addViewer(camera, 1e28);
    viewer.setLeastAngle(4);
  }

  /** Solid ground for a generated planet or moon. */
  public static Planet terrainOf(BodyPlan plan) {
    return Planet.ofType(plan.type(), plan.seed(), plan.radius()).orElseThrow().build();
  }

  /** A large inner moon of a gas giant, under a yellow sun in the arm of a spiral galaxy. */
  public Address findMoon() {
    Address galaxy = find(Address.ROOT, plan -> plan.type().endsWith("spiral"));
    Address arm = galaxy.child(540);
    Address star = find(arm, plan -> plan.type().equals("yellow dwarf") && giantOf(plan) >= 0);
    return star.child(giantOf(universe.plan(star))).child(0);
  }

  /** Puts the camera where a body fills the view, from above its equator and on its lit side. */
  public void lookAt(Address address) {
    GeneratedBody body = universe.body(address);
    BodyPlan plan = body.plan();
    Vector3d axis = plan.axis(new Vector3d());
    Vector3d toSun = towardSun(body.frame());
    Vector3d side = axis.cross(toSun, new Vector3d()).normalize();
    Vector3d place =
        switch (plan.kind()) {
          case STAR -> side.fma(0.6, axis).normalize(1.9 * outermost(plan));
          case PLANET, MOON -> side.fma(0.4, toSun).fma(0.25, axis).normalize(2.7 * plan.radius());
          case GALAXY -> side.fma(1.5, axis).normalize(1.85 * plan.radius());
          default -> side.fma(0.15, axis).normalize(2.6 * plan.radius());
        };
    Vector3d forward = place.negate(new Vector3d());
    moveTo(body.frame(), Pose.of(place, Rotations.lookingAlong(forward, axis, new Quaterniond())));
  }

  /** How many nodes the hierarchy has. */
  public int nodeCount() {
    return world.size();
  }

  /** The live bodies, in all and by kind. */
  public String census() {
    census.values().removeIf(count -> count == 0);
    return "%,6d live %s".formatted(universe.bodyCount(), census);
  }

  public BodyPlan plan(Address address) {
    return universe.plan(address);
  }

  void moveTo(Spatial parent, Pose pose) {
    world.reparent(camera, parent);
    camera.setLocalPose(pose);
    camera.setVelocityRelativeTo(parent, new Vector3d());
    camera.setAngularVelocityRelativeTo(parent, new Vector3d());
    while (!universe.isSettled()) {
      universe.update();
    }
  }

  /** The way to the star above a node, in that node's frame; if there is none, some fixed way. */
  Vector3d towardSun(Spatial node) {
    GeneratedBody body = universe.bodyAround(node);
    while (body != null && body.plan().kind() != BodyKind.STAR) {
      body = body.parent();
    }
    Pose sun = body == null ? new Pose() : world.aRelativeToB(body.frame(), node);
    return sun.distance() == 0
        ? new Vector3d(1, 0, 0)
        : sun.translation(new Vector3d()).normalize();
  }

  private double outermost(BodyPlan star) {
    return universe.childPlans(star).stream()
        .mapToDouble(BodyPlan::reachFromParent)
        .max()
        .orElse(star.reach());
  }

  private int giantOf(BodyPlan star) {
    List<BodyPlan> planets = universe.childPlans(star);
    for (int index = 0; index < planets.size(); index++) {
      List<BodyPlan> moons = universe.childPlans(planets.get(index));
      if (planets.get(index).type().equals("gas giant")
          && !moons.isEmpty()
          && moons.get(0).radius() > 1e6) {
        return index;
      }
    }
    return -1;
  }

  private Address find(Address within, Predicate<BodyPlan> wanted) {
    return universe.search(within, 1, wanted).orElseThrow();
  }
}
