package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Vectors;

/**
 * The resistance that a node meets in a body's air.
 *
 * @param areaPerMass the drag coefficient times the area, over the mass, in m^2/kg
 * @param airSpin the angular velocity of the air, which turns with the ground
 */
public record Drag(double areaPerMass, Air air, Vector3dc airSpin) {
  /** Refuses a setting beyond the limit, which is far above a feather's. */
  public static double checkAreaPerMass(double value) {
    return Checks.within("drag area per mass", value, 0, 1e4);
  }

  /** Adds the acceleration of a node that is inside the air. */
  public void addTo(Vector3dc position, Vector3dc velocity, Vector3d scratch, Vector3d sum) {
    Vector3d wind = Vectors.cross(airSpin, position, scratch).sub(velocity);
    double density = air.densityAt(Vectors.length(position));
    Vectors.mix(1, sum, areaPerMass / 2 * density * Vectors.length(wind), wind, sum);
  }

  void write(PartWriter out) {
    out.writeDouble(areaPerMass);
    air.write(out);
    out.writeVector(airSpin);
  }

  static Drag read(PartReader in) throws IOException {
    return new Drag(
        checkAreaPerMass(in.readDouble()), Air.read(in), NodeState.readRate(in, new Vector3d()));
  }
}
