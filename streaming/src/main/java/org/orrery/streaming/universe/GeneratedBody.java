package org.orrery.streaming.universe;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.Body;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.universe.LiveBody;

/**
 * A body of a {@link Universe} while it exists in the hierarchy. If it is released and wanted
 * again, a new object takes its place, so keep the {@link #address} for the long term. The universe
 * moves its nodes; the game hangs its own under them, and does not move or reparent them.
 */
public final class GeneratedBody {
  private final LiveBody live;

  GeneratedBody(LiveBody live) {
    this.live = live;
  }

  /** The body's lasting identity. */
  public Address address() {
    return live.address();
  }

  /** Its kind, name, seed, radius and all else that the generator decided. */
  public BodyPlan plan() {
    return live.plan();
  }

  /** The node at its centre, which does not spin: the parent for what orbits it. */
  public Spatial frame() {
    return live.frame();
  }

  /**
   * The node that turns with its surface, with +Y on the axis: the frame for terrain and for what
   * has landed. A body with no sphere of influence, such as a sector, has none.
   */
  public Spatial ground() {
    Body body = frame().body();
    if (body == null) {
      throw new IllegalStateException(
          plan() + " has no sphere of influence or ground; use frame()");
    }
    return body.ground();
  }

  /** The body above, or null for the root. */
  public @Nullable GeneratedBody parent() {
    return orNull(live.parent());
  }

  /** A new list of the children that exist now. {@link Universe#childPlans} gives them all. */
  public List<GeneratedBody> children() {
    return live.children().stream().map(GeneratedBody::of).collect(ImmutableList.toImmutableList());
  }

  /** Whether the body has been released. Its address, plan and parent can still be read. */
  public boolean isReleased() {
    return live.isReleased();
  }

  @Override
  public String toString() {
    return live.toString();
  }

  static GeneratedBody of(LiveBody live) {
    return (GeneratedBody) live.handle();
  }

  static @Nullable GeneratedBody orNull(@Nullable LiveBody live) {
    return live == null ? null : of(live);
  }
}
