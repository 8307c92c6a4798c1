package org.orrery.examples.flight;

import static com.jme3.input.KeyInput.KEY_A;
import static com.jme3.input.KeyInput.KEY_D;
import static com.jme3.input.KeyInput.KEY_E;
import static com.jme3.input.KeyInput.KEY_F;
import static com.jme3.input.KeyInput.KEY_F5;
import static com.jme3.input.KeyInput.KEY_F9;
import static com.jme3.input.KeyInput.KEY_G;
import static com.jme3.input.KeyInput.KEY_LSHIFT;
import static com.jme3.input.KeyInput.KEY_P;
import static com.jme3.input.KeyInput.KEY_Q;
import static com.jme3.input.KeyInput.KEY_S;
import static com.jme3.input.KeyInput.KEY_SPACE;
import static com.jme3.input.KeyInput.KEY_T;
import static com.jme3.input.KeyInput.KEY_W;

import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.orrery.examples.flight.Player.Mode;

/** Plays the game by keyboard and mouse. */
final class Keyboard extends RawInputListenerAdapter {
  private static final double RADIANS_PER_PIXEL = 0.003;

  private final SaveSlot slot;
  private final Set<Integer> held = new HashSet<>();
  private boolean dragging;
  private String news = "";

  Keyboard(SaveSlot slot) {
    this.slot = slot;
  }

  /** What the keys do now, and how a save or a load just went. */
  String help() {
    return switch (slot.game().player.mode()) {
          case AUTOPILOT, FLYING -> "W A S D Q E fly, F gets out near the ground, P autopilot";
          case WALKING -> "W A S D walk, Space jumps, G digs, T fells a tree, F gets in";
          case DRIVING -> "W A S D drive, F gets out";
        }
        + ", F5 saves, F9 loads. "
        + news;
  }

  @Override
  public void onKeyEvent(KeyInputEvent event) {
    if (!event.isPressed()) {
      held.remove(event.getKeyCode());
    } else if (held.add(event.getKeyCode())) {
      try {
        news = "";
        press(event.getKeyCode());
      } catch (IOException | CompletionException e) {
        news = "That failed: " + e.getMessage();
      }
    }
    Controls controls = slot.game().player.controls;
    controls.ahead = key(KEY_W) - key(KEY_S);
    controls.right = key(KEY_D) - key(KEY_A);
    controls.up = Math.max(key(KEY_E), key(KEY_SPACE)) - key(KEY_Q);
    controls.hurry = held.contains(KEY_LSHIFT);
  }

  @Override
  public void onMouseButtonEvent(MouseButtonEvent event) {
    if (event.getButtonIndex() == MouseInput.BUTTON_LEFT) {
      dragging = event.isPressed();
    }
  }

  @Override
  public void onMouseMotionEvent(MouseMotionEvent event) {
    if (dragging) {
      takeOver();
      slot.game().player.controls.lookLeft -= event.getDX() * RADIANS_PER_PIXEL;
      slot.game().player.controls.lookUp += event.getDY() * RADIANS_PER_PIXEL;
    }
  }

  private void press(int key) throws IOException {
    switch (key) {
      case KEY_P -> slot.game().glideFrom(0);
      case KEY_F -> slot.game().getInOrOut();
      case KEY_G -> slot.game().dig();
      case KEY_T -> slot.game().fell();
      case KEY_F5 -> {
        slot.save();
        news = "Saved.";
      }
      case KEY_F9 -> {
        slot.load();
        news = "Loaded.";
      }
      case KEY_W, KEY_A, KEY_S, KEY_D, KEY_Q, KEY_E -> takeOver();
      default -> {}
    }
  }

  private void takeOver() {
    Game game = slot.game();
    if (game.player.mode() == Mode.AUTOPILOT) {
      game.player.setMode(Mode.FLYING, game.physics());
    }
  }

  private int key(int code) {
    return held.contains(code) ? 1 : 0;
  }
}
