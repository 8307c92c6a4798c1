package org.orrery.examples.flight;

import static org.orrery.examples.flight.Globe.position;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Rotations;
import org.orrery.examples.flight.Forest.Tree;
import org.orrery.spatial.Spatial;

/** A script that plays the whole game through its controls, in legs that each end at a view. */
final class Tour {
  private interface Action {
    void run() throws IOException;
  }

  private record Leg(String name, Action action) {}

  private static final int MOST_TICKS = 60 * 120;

  private final SaveSlot slot;
  private final Valley valley;
  private final Queue<Leg> legs;

  Tour(SaveSlot slot, Valley valley) {
    this.slot = slot;
    this.valley = valley;
    legs =
        new ArrayDeque<>(
            List.of(
                new Leg("01-far", () -> glideTo(4e7)),
                new Leg("02-orbit", () -> glideTo(1e7)),
                new Leg("03-low-orbit", () -> glideTo(4e5)),
                new Leg("04-approach", () -> glideTo(5000)),
                new Leg("05-valley", () -> glideTo(150)),
                new Leg("06-landed", this::getOut),
                new Leg(
                    "07-forest", () -> walkTo(position(world().pad()).lerp(valley.bank(), 0.5))),
                new Leg("08-river", this::walkToRiver),
                new Leg("09-dug", this::dig),
                new Leg("10-felled", this::fell),
                new Leg("11-driven", this::drive),
                new Leg("12-loaded", this::saveAndLoad)));
  }

  boolean isOver() {
    return legs.isEmpty();
  }

  /** Plays the next leg, and returns its name. */
  String playLeg() {
    Leg leg = legs.remove();
    try {
      leg.action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return leg.name;
  }

  /** Lets time pass with no control held. */
  void pause(double seconds) {
    Controls controls = slot.game().player.controls;
    controls.ahead = 0;
    controls.right = 0;
    for (int tick = 0; tick * Game.TICK < seconds; tick++) {
      slot.game().loop.frame(Game.TICK);
    }
  }

  private void glideTo(double height) {
    slot.game().glideFrom(Autopilot.secondsAt(height));
    slot.game().player.setMode(Player.Mode.FLYING, slot.game().physics());
  }

  private void getOut() {
    slot.game().glideFrom(Autopilot.SECONDS);
    slot.game().getInOrOut();
    walkTo(world().pad().localPose().transformPoint(new Vector3d(4, 0, -13), new Vector3d()));
    lookAt(position(world().lander()).lerp(position(world().car()), 0.4), 2);
  }

  private void walkToRiver() {
    walkTo(valley.bank());
    lookAt(valley.upstream(), 0);
  }

  private void dig() {
    Vector3d inland = position(world().pad()).sub(valley.bank()).normalize();
    Vector3d pit = position(world().walker()).fma(4, inland);
    for (int spade = 0; spade < 3; spade++) {
      lookAt(world().earth().planet().groundPoint(pit, new Vector3d()), 0);
      slot.game().dig();
    }
    walkTo(position(world().walker()).add(inland.cross(pit).normalize(4)));
    lookAt(pit, 0);
  }

  private void fell() {
    walkTo(position(world().pad()).lerp(valley.bank(), 0.5));
    Vector3d foot = slot.game().nearestTree().orElseThrow().foot();
    walkTo(position(world().walker()).sub(foot).normalize(5).add(foot));
    slot.game().fell();
    pause(6);
    Vector3d log = position(slot.game().logs.get(0).node());
    walkTo(new Vector3d(log).sub(foot).cross(foot).normalize(9).add(foot));
    lookAt(log.lerp(foot, 0.2), 0);
  }

  private void drive() {
    Game game = slot.game();
    Spatial car = world().car();
    walkTo(car.localPose().transformPoint(new Vector3d(2, 0, -3.5), new Vector3d()));
    game.getInOrOut();
    for (Vector3dc waypoint : valley.road()) {
      List<Tree> trees = List.of();
      int stalled = 0;
      for (int tick = 0; levelDistance(car, waypoint) > 20; tick++) {
        trees = tick % 20 == 0 ? game.forest.around(position(car)) : trees;
        game.player.controls.right = Math.max(-1, Math.min(1, 3 * clearBearing(waypoint, trees)));
        game.player.controls.ahead = game.player.car.speed() < 6 ? 1 : 0.05;
        tick(tick, "drive");
        stalled = game.player.car.speed() < 0.3 ? stalled + 1 : 0;
        if (stalled > 60) {
          backOut();
        }
      }
    }
    pause(2);
  }

  private void backOut() {
    Controls controls = slot.game().player.controls;
    controls.ahead = -0.5;
    controls.right = controls.right > 0 ? -0.6 : 0.6;
    for (int tick = 0; tick < 100; tick++) {
      slot.game().loop.frame(Game.TICK);
    }
  }

  private void saveAndLoad() throws IOException {
    slot.save();
    slot.load();
  }

  /** The radians to the right of the car's nose that best lead to a point and miss the trees. */
  private double clearBearing(Vector3dc goal, List<Tree> trees) {
    Vector3d seen = world().car().localPose().inverseTransformPoint(goal, new Vector3d());
    double wanted = Math.atan2(seen.x, -seen.z);
    double best = 0;
    double leastCost = Double.POSITIVE_INFINITY;
    for (int step = -10; step <= 10; step++) {
      double bearing = 0.07 * step;
      double cost = Math.abs(bearing - wanted) + 0.3 * Math.abs(bearing);
      for (Tree tree : trees) {
        world().car().localPose().inverseTransformPoint(tree.foot(), seen);
        double along = seen.x * Math.sin(bearing) - seen.z * Math.cos(bearing);
        double beside = Math.abs(seen.x * Math.cos(bearing) + seen.z * Math.sin(bearing));
        cost += along > 0 && along < 15 ? 40 * Math.max(0, 2.3 - beside) / (1 + along) : 0;
      }
      if (cost < leastCost) {
        leastCost = cost;
        best = bearing;
      }
    }
    return best;
  }

  private void walkTo(Vector3dc point) {
    for (int tick = 0; levelDistance(world().walker(), point) > 0.5; tick++) {
      lookAt(point.normalize(position(world().camera()).length(), new Vector3d()), 0);
      slot.game().player.controls.ahead = 1;
      // A step aside now and then gets round whatever is in the way.
      slot.game().player.controls.right = tick % 180 > 150 ? 1 : 0;
      tick(tick, "walk");
    }
    pause(0.2);
  }

  private void lookAt(Vector3dc point, double metresAbove) {
    Vector3d eye = position(world().camera());
    Vector3d ray = point.normalize(point.length() + metresAbove, new Vector3d()).sub(eye);
    world().camera().setLocalRotation(Rotations.lookingAlong(ray, eye, new Quaterniond()));
  }

  private void tick(int count, String activity) {
    if (count > MOST_TICKS) {
      throw new IllegalStateException("the tour's " + activity + " is stuck; try another --seed");
    }
    slot.game().loop.frame(Game.TICK);
  }

  private FlightWorld world() {
    return slot.game().world;
  }

  private static double levelDistance(Spatial node, Vector3dc point) {
    return position(node).normalize(point.length()).distance(point);
  }
}
