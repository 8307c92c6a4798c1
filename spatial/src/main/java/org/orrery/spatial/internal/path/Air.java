package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeStore;

/**
 * An atmosphere whose density falls by a factor of e with each scale height.
 *
 * @param radius where the density is as given, in metres from the centre
 * @param density in kg/m^3
 */
public record Air(double radius, double density, double scaleHeight) {
  // Thinner air than this, in kg/m^3, is left out, so that an orbit above it stays an orbit.
  private static final double THINNEST = 1e-14;

  // The air grows no denser below this many scale heights under the radius.
  private static final double DEEPEST = 3;

  public Air {
    Checks.within("the radius of the air", radius, 0, NodeStore.MAX_COORDINATE);
    Checks.within("air density", density, 1e-12, 1e5);
    Checks.within("scale height", scaleHeight, 1e-3, 1e15);
  }

  /** The distance from the centre at which the air ends. */
  public double top() {
    return radius + scaleHeight * StrictMath.log(density / THINNEST);
  }

  public double densityAt(double distance) {
    return density * StrictMath.exp(Math.min(DEEPEST, (radius - distance) / scaleHeight));
  }

  public void write(PartWriter out) {
    out.writeDouble(radius);
    out.writeDouble(density);
    out.writeDouble(scaleHeight);
  }

  public static Air read(PartReader in) throws IOException {
    return new Air(in.readDouble(), in.readDouble(), in.readDouble());
  }
}
