package org.orrery.examples.voyage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.examples.render.Air;
import org.orrery.examples.render.Finish;
import org.orrery.examples.render.Model;
import org.orrery.examples.render.Scenery;
import org.orrery.examples.render.Shot;
import org.orrery.spatial.Body;
import org.orrery.spatial.CelestialSphere;
import org.orrery.spatial.ChaseCamera;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.Motion;
import org.orrery.spatial.SkyBody;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Volumes;
import org.orrery.terrain.Planet;

/** The game loop: one frame moves the clock, the camera and the origin, and streams the ground. */
final class Game implements AutoCloseable {
  static final double FRAME_SECONDS = 1 / 60.0;

  private static final double STRAY_DISTANCE = 2_000;
  private static final double FAR_PLANE = 3e8;

  // Stands in for the time that drawing a frame would leave to the workers.
  private static final long FRAME_PAUSE_NANOS = 1_000_000;

  final SpatialHierarchy world;
  final Spatial player;
  final ChaseCamera camera;
  final Logbook log = new Logbook();

  // Moves as the player does but is never handed over, so the gap to it is a hand-over's jump.
  private final Spatial twin;
  private final ByteBuffer packet = ByteBuffer.allocate(512);
  private final FloatingOrigin origin;
  private final CelestialSphere sky = new CelestialSphere(FAR_PLANE);
  private final SkyBody sun;
  private final Model sunModel;
  private final Volumes volumes = new Volumes();
  private final List<StreamedPlanet> planets = new ArrayList<>();
  private final Executor workers;

  Game(Body star, Spatial ground, Pose start, Executor workers) {
    this.workers = workers;
    world = ground.hierarchy();
    player = world.create("Player", ground, start);
    twin = world.create("Twin", ground, start);
    camera = ChaseCamera.following(player).build();
    origin = new FloatingOrigin(ground);
    origin.followUpright(ground, player, STRAY_DISTANCE);
    player.track().onHandOver(this::handedOver).onImpact(log.impacts::add);
    sun = sky.add(star.frame(), star.radius());
    sunModel = Scenery.ball(star.radius(), 0xfff6e0, Finish.GLOWING);
    volumes.add(
        camera.node(),
        Detail.screenError(2, Shot.HEIGHT, Shot.FIELD_OF_VIEW)
            .andFacePixels(10)
            .inView((double) Shot.WIDTH / Shot.HEIGHT));
  }

  StreamedPlanet add(Body body, Planet planet) {
    StreamedPlanet added = new StreamedPlanet(body, planet, volumes, sky, workers, log);
    planets.add(added);
    body.setSurface(planet.surface());
    return added;
  }

  /** Plays one frame, in which so many seconds pass unless a flight has an event sooner. */
  void frame(double seconds) {
    frameUntil(world.time().plus(seconds));
  }

  void frameUntil(Time next) {
    copyPlayerToTwin();
    if (player.motion() == Motion.ORBIT) {
      world.advanceUntil(next, event -> true);
    } else {
      world.advanceTo(next);
    }
    camera.update(FRAME_SECONDS);
    origin.update();
    stream();
  }

  /** Waits for all the ground, and takes a picture from the chase camera. */
  void photograph(Model vehicle, Body near, Air.Kind air, Path file) throws IOException {
    while (!planets.stream().allMatch(each -> each.streamer.isSettled())) {
      stream();
    }
    sky.update(origin, camera.node());
    Shot shot = new Shot(origin, camera.node());
    planets.forEach(each -> each.draw(shot));
    shot.draw(sunModel, sun);
    shot.draw(vehicle, player);
    Vector3d centre = world.aRelativeToB(near.frame(), camera.node()).translation(new Vector3d());
    shot.shade(sun.lightDirection(new Vector3d()), air.around(centre, near.radius())).save(file);
  }

  @Override
  public void close() {
    planets.forEach(each -> each.streamer.close());
  }

  private void stream() {
    long start = System.nanoTime();
    int resident = 0;
    for (StreamedPlanet each : planets) {
      each.streamer.update();
      resident += each.streamer.residentCount();
    }
    log.updateNanos.add(System.nanoTime() - start);
    log.peakResident = Math.max(log.peakResident, resident);
    LockSupport.parkNanos(FRAME_PAUSE_NANOS);
  }

  private void copyPlayerToTwin() {
    player.writeState(packet.clear());
    try {
      twin.applyState(packet.flip(), world::find);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void handedOver(HandOver event) {
    log.handedOver(event, world.aRelativeToB(player, twin).distance());
    if (event.kind() == HandOver.Kind.ENTERED_GROUND) {
      origin.followUpright(event.to(), player, STRAY_DISTANCE);
    } else {
      origin.followCoasting(event.to(), player, STRAY_DISTANCE);
    }
  }
}
