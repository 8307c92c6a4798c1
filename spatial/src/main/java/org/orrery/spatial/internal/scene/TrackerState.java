package org.orrery.spatial.internal.scene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** A tracked node's settings, and the triggers that it is in. */
public final class TrackerState {
  private static final int USES_CHUNK_FRAMES = 1;
  private static final int IGNORES_SURFACES = 2;

  public final int slot;
  public final Object handle;
  public final List<TriggerState> inside = new ArrayList<>();
  public final Allowance forBodies = new Allowance();
  public final Allowance forTriggers = new Allowance();

  public double hysteresis = 2e-5;
  public boolean usesChunkFrames;
  public boolean hitsSurfaces = true;
  public boolean hasEnded;

  /** The last search that met this tracker, so that none takes it twice. */
  public long mark;

  TrackerState(Host host, int slot) {
    this.slot = slot;
    handle = host.newTracker(this);
  }

  /** The distance at which the node leaves what it entered at a radius. */
  public double widened(double radius) {
    double least = Math.max(Math.min(1, 0.01 * radius), 1e-9 * radius + 1e-5);
    return Math.max(radius * (1 + hysteresis), radius + least);
  }

  public static double checkHysteresis(double share) {
    return Checks.within("hysteresis", share, 0, 1);
  }

  public void write(PartWriter out) {
    out.writeDouble(hysteresis);
    out.writeByte(
        (usesChunkFrames ? USES_CHUNK_FRAMES : 0) | (hitsSurfaces ? 0 : IGNORES_SURFACES));
  }

  public void read(PartReader in) throws IOException {
    hysteresis = checkHysteresis(in.readDouble());
    int flags = Checks.wholeWithin("a tracker's flags", in.readByte(), 0, 2 * IGNORES_SURFACES - 1);
    usesChunkFrames = (flags & USES_CHUNK_FRAMES) != 0;
    hitsSurfaces = (flags & IGNORES_SURFACES) == 0;
  }
}
