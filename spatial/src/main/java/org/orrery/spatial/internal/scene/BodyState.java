package org.orrery.spatial.internal.scene;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Surface;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.path.Air;
import org.orrery.spatial.internal.path.KeplerOrbit;

/** A body's two nodes and its settings. */
public final class BodyState {
  public final int frame;
  public final int ground;
  public final double mu;
  public final double radius;
  public final double sphere;

  /** The distance from the centre below which a tracked node is on the ground; 0 for never. */
  public final double groundRadius;

  public final Object handle;

  /** The bodies that have this one as the nearest above them. */
  public final LiveList<BodyState> inner = new LiveList<>(body -> body.hasEnded);

  public @Nullable BodyState outer;
  public @Nullable Air air;
  public @Nullable Surface surface;
  boolean hasEnded;

  /** A body's fixed settings. */
  public record Settings(double mu, double radius, double sphere, double groundRadius) {}

  /** Makes two nodes a body's. {@link Participants#addBody} then lists it. */
  public BodyState(Scene scene, int frame, int ground, Settings settings) {
    this.frame = frame;
    this.ground = ground;
    mu = settings.mu;
    radius = settings.radius;
    sphere = settings.sphere;
    groundRadius = settings.groundRadius;
    scene.changeRoles(frame).body = this;
    scene.changeRoles(ground).body = this;
    handle = scene.host.newBody(this);
  }

  public Settings settings() {
    return new Settings(mu, radius, sphere, groundRadius);
  }

  /** The distance beyond which a tracked node leaves the ground or the frame; may be infinite. */
  public double ceiling(Scene scene, boolean onGround) {
    if (onGround && groundRadius > 0) {
      return groundRadius;
    }
    return sphere > 0 && scene.parent(frame) != NodeTree.NONE ? sphere : Double.POSITIVE_INFINITY;
  }

  /** The parent of a node that leaves this body's sphere. */
  public int frameOutside(Scene scene) {
    return outer != null ? outer.frame : scene.parent(frame);
  }

  public void write(PartWriter out) {
    out.writeDouble(mu);
    out.writeDouble(radius);
    out.writeDouble(sphere);
    out.writeDouble(groundRadius);
    out.writeBoolean(air != null);
    if (air != null) {
      air.write(out);
    }
  }

  public static Settings readSettings(PartReader in) throws IOException {
    return new Settings(
        checkParameter(in.readDouble()),
        checkLength("radius", in.readDouble()),
        checkSphere(in.readDouble()),
        Checks.nonNegative("ground radius", in.readDouble()));
  }

  /** Reads what follows the settings, in every format but the first. */
  public static @Nullable Air readAir(PartReader in) throws IOException {
    return in.readBoolean() ? Air.read(in) : null;
  }

  public static double checkParameter(double mu) {
    return mu == 0 ? 0 : KeplerOrbit.checkParameter(mu);
  }

  public static double checkLength(String name, double metres) {
    return Checks.within(name, metres, 0, NodeStore.MAX_COORDINATE);
  }

  public static double checkSphere(double metres) {
    return Checks.within("sphere of influence", metres, 0, Double.POSITIVE_INFINITY);
  }
}
