package org.orrery.examples.flight;

import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.controls.Trigger;
import com.jme3.math.Vector2f;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

/** Flies the camera: by the autopilot, until a key or the mouse takes over. */
final class Pilot {
  private static final double RADIANS_PER_PIXEL = 0.003;
  private static final double LEAST_CLEARANCE = 1.5;

  private final FlightWorld world;
  private final InputManager input;
  private final Set<String> held = new HashSet<>();
  private final Vector2f cursor = new Vector2f();
  private boolean automatic = true;
  private double seconds;

  Pilot(FlightWorld world, InputManager input) {
    this.world = world;
    this.input = input;
    Map<String, Trigger> controls =
        Map.of(
            "ahead", new KeyTrigger(KeyInput.KEY_W),
            "back", new KeyTrigger(KeyInput.KEY_S),
            "left", new KeyTrigger(KeyInput.KEY_A),
            "right", new KeyTrigger(KeyInput.KEY_D),
            "down", new KeyTrigger(KeyInput.KEY_Q),
            "up", new KeyTrigger(KeyInput.KEY_E),
            "hurry", new KeyTrigger(KeyInput.KEY_LSHIFT),
            "autopilot", new KeyTrigger(KeyInput.KEY_P),
            "look", new MouseButtonTrigger(MouseInput.BUTTON_LEFT));
    controls.forEach(input::addMapping);
    input.addListener(
        (ActionListener) (name, pressed, step) -> press(name, pressed),
        controls.keySet().toArray(String[]::new));
  }

  void update(double step) {
    if (automatic) {
      seconds += step;
      world.camera.setPoseRelativeTo(world.earth.ground(), world.autopilot.poseAt(seconds));
    } else {
      steer(step);
    }
  }

  private void press(String name, boolean pressed) {
    if (!pressed) {
      held.remove(name);
      return;
    }
    held.add(name);
    automatic = name.equals("autopilot");
    seconds = 0;
    cursor.set(input.getCursorPosition());
  }

  private void steer(double step) {
    Pose pose = world.camera.localPose();
    Vector3d position = pose.translation(new Vector3d());
    Vector3d up = position.normalize(new Vector3d());
    Quaterniond facing = pose.rotation(new Quaterniond());
    if (held.contains("look")) {
      Vector2f drag = input.getCursorPosition().subtract(cursor);
      cursor.addLocal(drag);
      facing.rotateY(-drag.x * RADIANS_PER_PIXEL).rotateX(drag.y * RADIANS_PER_PIXEL);
    }
    // Roll back to level, except when looking straight up or down, where level means nothing.
    Vector3d forward = facing.transform(new Vector3d(0, 0, -1));
    double levelling = Math.min(1, 8 * step) * Math.pow(1 - Math.pow(forward.dot(up), 2), 2);
    Rotations.slerp(
        facing, Rotations.lookingAlong(forward, up, new Quaterniond()), levelling, facing);

    // A speed in proportion to height suits both a beach and the way to the moon.
    double speed = Math.max(5, 0.7 * world.clearance()) * (held.contains("hurry") ? 5 : 1);
    Vector3d wish = facing.transform(new Vector3d(axis("right", "left"), 0, axis("back", "ahead")));
    position.fma(speed * step, wish.fma(axis("up", "down"), up));
    double lowest = world.nearest().surfaceRadius(position) + LEAST_CLEARANCE;
    position.normalize(Math.min(1e12, Math.max(lowest, position.length())));
    Quaterniond carried = Rotations.between(up, position, new Quaterniond()).mul(facing);
    world.camera.setLocalPose(Pose.of(position, carried));
  }

  private int axis(String plus, String minus) {
    return (held.contains(plus) ? 1 : 0) - (held.contains(minus) ? 1 : 0);
  }
}
