package org.orrery.terrain.internal.edit;

import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Wedge;

/** The cap or the cell in which edits are being looked for. Mutable. */
final class Zone {
  final Cap cap = new Cap();
  private final Wedge wedge = new Wedge();
  private boolean isCell;

  Zone set(Cap area) {
    cap.set(area.x, area.y, area.z, area.chord);
    isCell = false;
    return this;
  }

  Zone set(Cell cell) {
    cell.cap(cap);
    wedge.set(cell);
    isCell = true;
    return this;
  }

  boolean meets(Brush brush) {
    return brush.touches(cap)
        && (!isCell || wedge.chordTo(brush.x, brush.y, brush.z) <= brush.chord);
  }

  boolean misses(Brush brush) {
    return !meets(brush);
  }

  /** False only if the cube holds no point of this zone. */
  boolean meets(Cube cube) {
    return cube.squaredDistanceTo(cap.x, cap.y, cap.z) <= cap.chord * cap.chord
        && (!isCell
            || cube.half() > cap.chord
            || wedge.chordTo(cube.x(), cube.y(), cube.z()) <= 1.75 * cube.half() + Cap.ROUNDING);
  }
}
