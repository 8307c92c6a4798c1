package org.orrery.examples.galaxy;

import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Seeds;
import org.orrery.examples.render.Finish;
import org.orrery.examples.render.Model;
import org.orrery.examples.render.Picture;
import org.orrery.examples.render.Shot;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.GeneratedBody;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.icosphere.IcosphereMesh;

/** Takes the pictures of a dive. */
public final class Photographer {
  private final Dive dive;
  private final int skyPlans;

  /** The more plans a sky may generate, the finer it is. */
  public Photographer(Dive dive, int skyPlans) {
    this.dive = dive;
    this.skyPlans = skyPlans;
  }

  /** What the camera sees, with the body that it hangs under drawn in full. */
  public Picture take() {
    GeneratedBody body = Objects.requireNonNull(dive.universe.bodyAround(dive.camera));
    BodyKind kind = body.plan().kind();
    boolean solid = kind == BodyKind.PLANET || kind == BodyKind.MOON;
    Picture picture = solid ? drawWorlds(body) : new Picture(Shot.WIDTH, Shot.HEIGHT);
    Pose subject = dive.world.aRelativeToB(body.frame(), dive.camera);
    double range = Math.max(1.5e23, 1.2 * body.plan().radius());
    Sky sky = new Sky(dive.universe, dive.viewer, skyPlans, subject, range);
    switch (kind) {
      case UNIVERSE, CLUSTER -> sky.developAsMap(picture);
      case GALAXY -> sky.develop(picture, 1);
      case SECTOR -> sky.develop(picture, 0.25);
      default -> sky.develop(picture, 0.05);
    }
    if (kind == BodyKind.STAR) {
      sky.traceOrbits(body.plan(), subject, picture);
    }
    return picture;
  }

  /** Stands the camera on a moon, where its planet hangs low in the sky and the sun is behind. */
  public void land(Address address) {
    GeneratedBody moon = dive.universe.body(address);
    Spatial planet = Objects.requireNonNull(moon.parent()).frame();
    Vector3d toPlanet = new Vector3d();
    Vector3d toSun = new Vector3d();
    do { // Waits for a gibbous planet.
      dive.world.advanceTo(dive.world.time().plus(0.1 / moon.plan().spinRate()));
      dive.world.aRelativeToB(planet, moon.ground()).translation(toPlanet).normalize();
      toSun.set(dive.towardSun(moon.ground()));
    } while (Math.abs(toSun.dot(toPlanet) + 0.35) > 0.1);
    Vector3d sunward = new Vector3d(toSun).fma(-toSun.dot(toPlanet), toPlanet).normalize();
    Vector3d up = toPlanet.cross(sunward, new Vector3d()).fma(0.5, sunward).fma(0.33, toPlanet);
    up.normalize();
    Vector3d eye = up.mul(Dive.terrainOf(moon.plan()).groundRadius(up) + 25, new Vector3d());
    Vector3d forward = toPlanet.fma(-0.27, up);
    dive.moveTo(
        moon.ground(), Pose.of(eye, Rotations.lookingAlong(forward, up, new Quaterniond())));
  }

  private Picture drawWorlds(GeneratedBody body) {
    FloatingOrigin origin = new FloatingOrigin(dive.camera);
    Shot shot = new Shot(origin, dive.camera);
    GeneratedBody giant = body;
    if (body.plan().kind() == BodyKind.MOON) {
      giant = Objects.requireNonNull(body.parent());
      shot.draw(Dive.terrainOf(body.plan()), body.ground());
    }
    shot.draw(banded(giant.plan()), giant.ground());
    origin.remove();
    return shot.shade(dive.towardSun(dive.camera).negate(), null);
  }

  /** A gas giant: belts of cream and rust, a little ruffled. */
  private static Model banded(BodyPlan plan) {
    IcosphereMesh sphere = Icosphere.mesh(6);
    float[] normals = sphere.positions();
    float[] positions = new float[normals.length];
    float[] colours = new float[normals.length];
    float[] cream = {0.9f, 0.84f, 0.72f};
    float[] rust = {0.62f, 0.42f, 0.3f};
    for (int at = 0; at < normals.length; at += 3) {
      double x = normals[at];
      double y = normals[at + 1];
      double z = normals[at + 2];
      double ruffled = y + 0.006 * Math.sin(19 * x + 40 * y) * Math.sin(23 * z - 31 * y);
      double belt = 0.45;
      for (int wave = 1; wave <= 8; wave++) {
        belt +=
            0.3 / wave * Math.sin(wave * 11.3 * ruffled + 7 * Seeds.fraction(plan.seed(), wave));
      }
      for (int i = 0; i < 3; i++) {
        positions[at + i] = (float) (normals[at + i] * plan.radius());
        colours[at + i] = (float) (cream[i] + (rust[i] - cream[i]) * belt);
      }
    }
    return new Model(positions, normals, colours, sphere.indices(), Finish.MATTE);
  }
}
