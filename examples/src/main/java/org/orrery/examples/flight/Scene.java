package org.orrery.examples.flight;

import com.jme3.asset.AssetManager;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.math.Quaternion;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.orrery.core.Pose;
import org.orrery.spatial.CelestialSphere;
import org.orrery.spatial.SkyBody;
import org.orrery.streaming.Detail;

/** The scene graph of a world: its planets, its sun and its sky, about the floating origin. */
final class Scene implements AutoCloseable {
  private static final float FIELD_OF_VIEW_DEGREES = 55;
  private static final float FAR = 1.5e8f;

  final Node node = new Node();

  private final FlightWorld world;
  private final Camera camera;
  private final ExecutorService workers =
      Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
  private final CelestialSphere sphere = new CelestialSphere(FAR);
  private final List<PlanetView> planets = new ArrayList<>();
  private final List<Looks> looks = new ArrayList<>();
  private final SkyBody sun;
  private final Geometry sunBall;
  private final Geometry sky;

  Scene(FlightWorld world, AssetManager assets, Camera camera) {
    this.world = world;
    this.camera = camera;
    camera.setFrustumPerspective(FIELD_OF_VIEW_DEGREES, camera.getAspect(), 1, FAR);
    Detail sharp = Detail.screenError(2, camera.getHeight(), Math.toRadians(FIELD_OF_VIEW_DEGREES));
    for (Globe globe : world.globes()) {
      double radius = globe.planet().radius();
      SkyBody body = sphere.add(globe.ground(), 1.02 * radius);
      Looks look = new Looks(assets, body);
      PlanetView view =
          new PlanetView(
              globe.planet(),
              body,
              look.material(globe.planet().hasSea() ? "Wet" : "Dry"),
              look.material("Sea"),
              workers);
      // Colour is on the vertices, so from orbit a coast needs more than its shape does.
      Detail detail = sharp;
      for (double reach = 2 * radius; reach > 1e5; reach /= 2) {
        detail = detail.andFaceSize(reach / 150, reach);
      }
      view.streamer.addVolume(world.camera, detail);
      node.attachChild(view.node);
      planets.add(view);
      looks.add(look);
    }
    sun = sphere.add(world.sun, FlightWorld.SUN_RADIUS);
    Looks sunLooks = new Looks(assets, sun);
    looks.add(sunLooks);
    sunBall =
        new Geometry(
            "sun", new Sphere(16, 32, (float) FlightWorld.SUN_RADIUS), sunLooks.material("Sun"));
    sky = new Geometry("sky", new Sphere(8, 8, 100), looks.get(0).material("Sky"));
    sky.getMaterial().getAdditionalRenderState().setFaceCullMode(FaceCullMode.Off);
    sky.setQueueBucket(Bucket.Sky);
    sky.setCullHint(CullHint.Never);
    node.attachChild(sunBall);
    node.attachChild(sky);
  }

  /** Call it once a frame, after the world has moved. */
  void update() {
    sphere.update(world.origin, world.camera);
    planets.forEach(planet -> planet.update(world.origin));
    looks.forEach(look -> look.update(world, sun));
    Jme.place(sunBall, sun.pose(new Pose()));
    sunBall.setLocalScale((float) sun.scale());
    Jme.place(sky, world.origin.poseOf(world.camera, new Pose()));
    // A pose looks along its -Z and jMonkeyEngine's camera along its +Z: half a turn about Y.
    camera.setFrame(
        sky.getLocalTranslation(), sky.getLocalRotation().mult(new Quaternion(0, 1, 0, 0)));
  }

  boolean isSettled() {
    return planets.stream().allMatch(planet -> planet.streamer.isSettled());
  }

  int chunkCount() {
    return planets.stream().mapToInt(planet -> planet.streamer.activeCount()).sum();
  }

  @Override
  public void close() {
    planets.forEach(planet -> planet.streamer.close());
    workers.shutdown();
  }
}
