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
    // A hole must open by the time it is as wide as the error allowed. A blurred edge of paint or
    // water is less plain to see.
    double share = stroke.tool() == Tool.HOLE ? 1 : 0.25;
    shift.addMark(share * Math.min(2 * reach, spacing));
  }

  @Override
  boolean isEvenAcross(Cap cap) {
    return out(cap.x, cap.y, cap.z) + cap.chord / reach < Leveller.INNER_PART;
  }

  @Override
  boolean touches(Cap cap) {
    return super.touches(cap) && (track == null || track.touches(cap));
  }
}
