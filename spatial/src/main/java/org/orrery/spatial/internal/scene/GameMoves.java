package org.orrery.spatial.internal.scene;

import java.util.List;

/** The moves that the game has made since the last step. */
public final class GameMoves {
  private final Scene scene;
  private final LiveList<GameMove> listed = new LiveList<>(move -> move.hasEnded);

  GameMoves(Scene scene) {
    this.scene = scene;
  }

  /** Makes a node's move since the last step a jump. */
  public void cancel(int slot) {
    GameMove move = scene.pendingMove(slot);
    if (move != null) {
      move.isPending = false;
    }
  }

  /** A node's pending move, started from where it is if it had none. */
  public GameMove start(int slot) {
    Roles roles = scene.roles(slot);
    if (roles.gameMove == null) {
      roles.gameMove = new GameMove(scene, slot);
    }
    GameMove move = roles.gameMove;
    if (!move.isPending) {
      move.startHere();
    }
    if (!move.isListed) {
      move.isListed = true;
      listed.add(move);
    }
    return move;
  }

  /** Forgets the move of a node that is being removed. */
  void end(GameMove move) {
    move.hasEnded = true;
    if (move.isListed) {
      listed.noteEnded();
    }
  }

  /** Fixes the end of each move, before a step starts to follow them. */
  public void beginStep() {
    List<GameMove> moves = listed.live();
    for (int i = 0; i < moves.size(); i++) {
      GameMove move = moves.get(i);
      if (move.isPending) {
        move.measure();
        move.isPending = move.length() > 0;
      }
    }
  }

  /** Puts every node back where the game left it. What a step did not cover stays pending. */
  public void endStep(double fraction) {
    List<GameMove> moves = listed.live();
    int kept = 0;
    for (int i = 0; i < moves.size(); i++) {
      GameMove move = moves.get(i);
      if (move.isPending) {
        if (fraction < 1) {
          move.place(fraction);
          move.startHere();
        }
        move.place(1);
        move.isPending = fraction < 1;
      }
      move.isListed = move.isPending;
      if (move.isListed) {
        moves.set(kept++, move);
      }
    }
    while (moves.size() > kept) {
      moves.remove(moves.size() - 1);
    }
  }
}
