package org.orrery.terrain.internal.edit;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Cap;

/** A brush that changes no height: paint, a pond's water, a hole or a removed scatter point. */
final class Mark extends Brush {
  final Stroke stroke;

  /** The place of the painted biome in the planet's list; otherwise unused. */
  final int biome;

  /** The distance from the centre, or from the path, at which the mark ends. */
  final double reach;

  private final @Nullable Track track;

  Mark(long sequence, Outline.Piece piece, Stroke stroke, int biome) {
    super(sequence, piece.index(), piece.disc());
    this.stroke = stroke;
    this.biome = biome;
    track = piece.track();
    reach = track == null ? chord : track.reach;
  }

  /** How far out a unit direction is: 0 at the centre or on the path, and 1 at the edge. */
  double out(double atX, double atY, double atZ) {
    double distance =
        track == null ? Math.sqrt(squaredDistance(atX, atY, atZ)) : track.distance(atX, atY, atZ);
    return distance / reach;
  }

  @Override
  void addTo(Shift shift, double nearest, double spacing) {
    double misplaced = Math.min(2 * reach, spacing);
    // A hole must open by the time it is as wide as the error allowed. A blurred edge of paint is
    // less plain to see, and a layer or a pond shows well once a few triangles span it.
    shift.addMark(
        switch (stroke.tool()) {
          case HOLE -> misplaced;
          case PAINT_BIOME -> misplaced / 4;
          default -> misplaced / 4 * Math.min(1, 2 * spacing / reach);
        });
  }

  @Override
  boolean isEvenAcross(Cap cap) {
    return (stroke.tool() == Tool.HOLE || stroke.tool() == Tool.PAINT_BIOME)
        && out(cap.x, cap.y, cap.z) + cap.chord / reach < 1;
  }

  @Override
  boolean touches(Cap cap) {
    return super.touches(cap) && (track == null || track.touches(cap));
  }
}
