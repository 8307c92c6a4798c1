package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves that the game has made since the last step. */
final class GameMoves {
  private final List<GameMove> listed = new ArrayList<>();

  /** A node's move that no step has followed yet, if any. */
  static @Nullable GameMove pending(Spatial node) {
    GameMove gameMove = node.roles == null ? null : node.roles.gameMove;
    return gameMove != null && gameMove.isPending ? gameMove : null;
  }

  /** Makes a node's move since the last step a jump. */
  static void cancel(Spatial node) {
    GameMove gameMove = pending(node);
    if (gameMove != null) {
      gameMove.isPending = false;
    }
  }

  /** A node's pending move, started from where it is if it had none. */
  GameMove start(Spatial node) {
    Roles roles = node.roles();
    if (roles.gameMove == null) {
      roles.gameMove = new GameMove(node);
    }
    GameMove gameMove = roles.gameMove;
    if (!gameMove.isPending) {
      gameMove.startHere();
    }
    if (!gameMove.isListed) {
      gameMove.isListed = true;
      listed.add(gameMove);
    }
    return gameMove;
  }

  /** Fixes the end of each move, before a step starts to put nodes part of the way along. */
  void beginStep() {
    for (int i = 0; i < listed.size(); i++) {
      GameMove gameMove = listed.get(i);
      if (gameMove.isPending) {
        gameMove.measure();
        gameMove.isPending = gameMove.length() > 0;
      }
    }
  }

  /** Puts every node back where the game left it. What a step did not cover stays pending. */
  void endStep(double fraction) {
    int kept = 0;
    for (int i = 0; i < listed.size(); i++) {
      GameMove gameMove = listed.get(i);
      if (gameMove.isPending) {
        if (fraction < 1) {
          gameMove.place(fraction);
          gameMove.startHere();
        }
        gameMove.place(1);
        gameMove.isPending = fraction < 1;
      }
      gameMove.isListed = gameMove.isPending;
      if (gameMove.isListed) {
        listed.set(kept++, gameMove);
      }
    }
    while (listed.size() > kept) {
      listed.remove(listed.size() - 1);
    }
  }
}
