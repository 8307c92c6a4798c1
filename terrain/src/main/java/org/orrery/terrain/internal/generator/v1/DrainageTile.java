package org.orrery.terrain.internal.generator.v1;

import java.util.Arrays;

/** Builds one square of river-cut mountains that tiles the plane. Heights are in cell widths. */
final class DrainageTile {
  /*
   * Land that rises while rivers cut it settles where each stream's slope falls with the root of the
   * area it drains, and where no hillside is steeper than the angle at which rubble slides, here 1.
   * Starting from a random tree of streams, each round sets the heights by those two laws and then
   * lets the water find its way down again.
   */
  static final int SIZE = 512;
  static final int MASK = SIZE - 1;

  private static final int CELLS = SIZE * SIZE;
  private static final int ROUNDS = 3;
  private static final int RIVERS = 2;
  private static final float STREAM_SLOPE = 5;
  private static final int[] ACROSS = {1, 0, -1, 1, 2, -2, 1, -1};
  private static final int[] DOWN = {0, 1, 1, 1, 1, 1, 2, 2};
  private static final float[] LENGTHS = new float[8];

  static {
    for (int way = 0; way < 8; way++) {
      LENGTHS[way] = (float) Math.sqrt(ACROSS[way] * ACROSS[way] + DOWN[way] * DOWN[way]);
    }
  }

  private final float[] heights = new float[CELLS];
  private final float[] hardness = new float[CELLS];

  /** The cell that each drains to, which on a main river is itself. */
  private final int[] receivers = new int[CELLS];

  /** The cells, each after its receiver. */
  private final int[] order = new int[CELLS];

  private final int[] areas = new int[CELLS];
  private long random = 1;

  private DrainageTile() {}

  static float[] build() {
    DrainageTile tile = new DrainageTile();
    tile.layRock();
    tile.growStreams();
    for (int round = 0; round < ROUNDS; round++) {
      if (round > 0) {
        tile.findWaysDown();
        tile.sortUpstream();
      }
      tile.raise();
      tile.slide();
    }
    return tile.heights;
  }

  private static int neighbour(int cell, int across, int down) {
    return ((cell + across) & MASK) | ((cell + down * SIZE) & (MASK * SIZE));
  }

  private int nextInt(int bound) {
    random = random * 6364136223846793005L + 1442695040888963407L;
    return (int) (((random >>> 32) * bound) >>> 32);
  }

  /** Fills the hardness with smooth patches of several sizes, around 1. */
  private void layRock() {
    Arrays.fill(hardness, 1);
    for (int patches = 4; patches <= 64; patches *= 4) {
      float[] corners = new float[patches * patches];
      for (int i = 0; i < corners.length; i++) {
        corners[i] = 0.55f + nextInt(900) / 1000f;
      }
      int width = SIZE / patches;
      for (int row = 0; row < SIZE; row++) {
        int top = row / width * patches;
        int bottom = (top + patches) % corners.length;
        float down = (float) (row % width) / width;
        for (int patch = 0; patch < patches; patch++) {
          int next = (patch + 1) % patches;
          float left = corners[top + patch] * (1 - down) + corners[bottom + patch] * down;
          float right = corners[top + next] * (1 - down) + corners[bottom + next] * down;
          for (int i = 0; i < width; i++) {
            hardness[row * SIZE + patch * width + i] *= left + (right - left) * i / width;
          }
        }
      }
    }
  }

  /**
   * Grows a tree from the main rivers at random places along its edge, faster where rock is soft.
   */
  private void growStreams() {
    Arrays.fill(receivers, -1);
    int[] edge = areas;
    int waiting = 0;
    for (int river = 0; river < RIVERS; river++) {
      int[] course = course();
      for (int along = 0; along < SIZE; along++) {
        for (int aside = Math.min(course[along], course[along + 1]);
            aside <= Math.max(course[along], course[along + 1]);
            aside++) {
          int cell = river == 0 ? neighbour(0, along, aside) : neighbour(SIZE / 2, aside, along);
          if (receivers[cell] < 0) {
            receivers[cell] = cell;
            edge[waiting++] = cell;
          }
        }
      }
    }
    int done = 0;
    while (waiting > 0) {
      int pick = nextInt(waiting);
      for (int tries = 0; tries < 2; tries++) {
        int other = nextInt(waiting);
        pick = hardness[edge[other]] < hardness[edge[pick]] ? other : pick;
      }
      int cell = edge[pick];
      edge[pick] = edge[--waiting];
      order[done++] = cell;
      for (int way = 0; way < 8; way++) {
        int sign = way < 4 ? 1 : -1;
        int next = neighbour(cell, sign * ACROSS[way & 3], sign * DOWN[way & 3]);
        if (receivers[next] < 0) {
          receivers[next] = cell;
          edge[waiting++] = next;
        }
      }
    }
  }

  /** How far a main river wanders to one side; it ends where it began. */
  private int[] course() {
    int[] aside = new int[SIZE + 1];
    for (int half = SIZE / 2; half >= 1; half /= 2) {
      int swing = Math.min(half, 96);
      for (int at = half; at < SIZE; at += 2 * half) {
        aside[at] = (aside[at - half] + aside[at + half]) / 2 + nextInt(swing + 1) - swing / 2;
      }
    }
    return aside;
  }

  /** Sends each cell's water to a steep way down; chance keeps streams off the grid's axes. */
  private void findWaysDown() {
    for (int cell = 0; cell < CELLS; cell++) {
      float steepest = 0;
      for (int way = 0; way < 8; way++) {
        int sign = way < 4 ? 1 : -1;
        int next = neighbour(cell, sign * ACROSS[way & 3], sign * DOWN[way & 3]);
        float fall = heights[cell] - heights[next];
        if (fall > 0) {
          float slope = fall / LENGTHS[way & 3] * (100 + nextInt(100));
          if (slope > steepest) {
            steepest = slope;
            receivers[cell] = next;
          }
        }
      }
    }
  }

  private void sortUpstream() {
    int[] waiting = areas;
    Arrays.fill(waiting, 0);
    for (int cell = 0; cell < CELLS; cell++) {
      waiting[receivers[cell]] += receivers[cell] == cell ? 0 : 1;
    }
    int free = CELLS;
    for (int start = 0; start < CELLS; start++) {
      for (int cell = start; waiting[cell] == 0; cell = receivers[cell]) {
        order[--free] = cell;
        waiting[cell] = -1;
        waiting[receivers[cell]]--;
      }
    }
  }

  private void raise() {
    Arrays.fill(areas, 1);
    for (int i = CELLS - 1; i >= 0; i--) {
      areas[receivers[order[i]]] += areas[order[i]];
    }
    for (int cell : order) {
      int receiver = receivers[cell];
      boolean diagonal = ((cell ^ receiver) & MASK) != 0 && (cell ^ receiver) > MASK;
      float slope = Math.min(1.2f, STREAM_SLOPE * hardness[cell] / (float) Math.sqrt(areas[cell]));
      heights[cell] = receiver == cell ? 0 : heights[receiver] + slope * LENGTHS[diagonal ? 2 : 0];
    }
  }

  /** Lowers whatever is too steep, sweeping down the tile and back up, and on past its seam. */
  private void slide() {
    for (int sign = -1; sign <= 1; sign += 2) {
      for (int i = 0; i < CELLS + 32 * SIZE; i++) {
        int cell = (-sign * i) & (CELLS - 1);
        float height = heights[cell];
        for (int way = 0; way < 8; way++) {
          float limit =
              heights[neighbour(cell, sign * ACROSS[way], sign * DOWN[way])] + LENGTHS[way];
          height = limit < height ? limit : height;
        }
        heights[cell] = height;
      }
    }
  }
}
