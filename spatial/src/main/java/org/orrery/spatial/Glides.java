package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves that the game has made since the last step. */
final class Glides {
  private final List<Glide> listed = new ArrayList<>();

  /** A node's move that no step has followed yet, if any. */
  static @Nullable Glide pending(Spatial node) {
    Glide glide = node.roles == null ? null : node.roles.glide;
    return glide != null && glide.isPending ? glide : null;
  }

  /** Makes a node's move since the last step a jump. */
  static void cancel(Spatial node) {
    Glide glide = pending(node);
    if (glide != null) {
      glide.isPending = false;
    }
  }

  /** A node's pending move, started from where it is if it had none. */
  Glide start(Spatial node) {
    Roles roles = node.roles();
    if (roles.glide == null) {
      roles.glide = new Glide(node);
    }
    Glide glide = roles.glide;
    if (!glide.isPending) {
      glide.startHere();
    }
    if (!glide.isListed) {
      glide.isListed = true;
      listed.add(glide);
    }
    return glide;
  }

  /** Fixes the end of each move, before a step starts to put nodes part of the way along. */
  void beginStep() {
    for (int i = 0; i < listed.size(); i++) {
      Glide glide = listed.get(i);
      if (glide.isPending) {
        glide.measure();
        glide.isPending = glide.length() > 0;
      }
    }
  }

  /** Puts every node back where the game left it. What a step did not cover stays pending. */
  void endStep(double fraction) {
    int kept = 0;
    for (int i = 0; i < listed.size(); i++) {
      Glide glide = listed.get(i);
      if (glide.isPending) {
        if (fraction < 1) {
          glide.place(fraction);
          glide.startHere();
        }
        glide.place(1);
        glide.isPending = fraction < 1;
      }
      glide.isListed = glide.isPending;
      if (glide.isListed) {
        listed.set(kept++, glide);
      }
    }
    while (listed.size() > kept) {
      listed.remove(listed.size() - 1);
    }
  }
}
