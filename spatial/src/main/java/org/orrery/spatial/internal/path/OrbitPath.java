package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Conic;
import org.orrery.spatial.internal.math.Vectors;

/** Free fall about the frame's origin. */
public final class OrbitPath implements Path {
  static final int KIND = 1;

  public final KeplerOrbit orbit;

  // What the orbit's starting position, a plain vector, lacks.
  private final Vector3dc startLow;

  public OrbitPath(KeplerOrbit orbit) {
    this(orbit, new Vector3d());
  }

  OrbitPath(KeplerOrbit orbit, Vector3dc startLow) {
    this.orbit = orbit;
    this.startLow = new Vector3d(startLow);
  }

  @Override
  public void stateAt(Time time, NodeState dest) {
    if (orbit.evaluate(time, dest.positionLow, dest.velocity)) {
      dest.position.set(orbit.start);
      dest.positionLow.add(startLow);
    } else {
      dest.position.set(dest.positionLow);
      dest.positionLow.zero();
    }
  }

  // Speed and gravity are greatest where the distance is least, so all follows from bounding that.
  @Override
  public void bounds(Time time, double distance, double before, double after, Extent dest) {
    double seconds = Math.max(before, after);
    Conic conic = orbit.conic;
    double least = conic.periapsis;
    double way = conic.speedAt(Math.max(least, distance / 2)) * seconds;
    if (way <= distance / 2) {
      least = Math.max(least, distance - way);
    }
    // Beyond any distance the body is slower than at it. The floor serves a fall through the
    // centre.
    double from = Math.max(distance, 1e-6 * Vectors.length(orbit.start));
    double most = Math.min(conic.apoapsis(), from + conic.speedAt(from) * seconds);
    dest.set(least, most, conic.speedAt(least), conic.mu / least / least);
  }

  @Override
  public double farthestWithin(double seconds) {
    double from = Vectors.length(orbit.start);
    return Vectors.length(startLow)
        + Math.min(orbit.conic.apoapsis(), from + orbit.conic.speedAt(from) * seconds);
  }

  @Override
  public Time epoch() {
    return orbit.epoch;
  }

  @Override
  public void write(PartWriter out) {
    out.writeByte(KIND);
    orbit.write(out);
    out.writeVector(startLow);
  }

  static OrbitPath read(PartReader in) throws IOException {
    KeplerOrbit orbit = KeplerOrbit.read(in);
    Vector3d low = new Vector3d();
    NodeState.readLow(in, orbit.start, low);
    return new OrbitPath(orbit, low);
  }
}
