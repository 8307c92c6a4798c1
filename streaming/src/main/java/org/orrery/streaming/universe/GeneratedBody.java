package org.orrery.streaming.universe;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.Body;
import org.orrery.spatial.Spatial;

/**
 * A body of a {@link Universe} while it exists in the hierarchy. If it is released and wanted
 * again, a new object takes its place, so keep the {@link #address} for the long term. The universe
 * moves its nodes; the game hangs its own under them, and does not move or reparent them.
 */
public final class GeneratedBody {
  private static final GeneratedBody[] NONE = {};

  /** By index, with null for each that does not exist now. Empty until the first is looked for. */
  @Nullable GeneratedBody[] children = NONE;

  boolean childrenKnown;
  int liveChildren;

  /** The children's plans while the body is open, and otherwise empty. */
  List<BodyPlan> family = List.of();

  /** How many viewers have opened this body. */
  int watchers;

  /** How many viewers want it as a child of a body that they have opened. */
  int keepers;

  /** The last look in which a viewer was on this body. */
  long pinnedIn;

  /** The last update in which there was no room to open it. */
  long refusedIn;

  /** From the nearest of the viewers that have it open, while an {@link Eviction} looks. */
  double remoteness;

  boolean loose;
  boolean announced;
  boolean released;

  private final Address address;
  private final BodyPlan plan;
  private final @Nullable GeneratedBody parent;
  private final Spatial frame;

  GeneratedBody(Address address, BodyPlan plan, @Nullable GeneratedBody parent, Spatial frame) {
    this.address = address;
    this.plan = plan;
    this.parent = parent;
    this.frame = frame;
  }

  /** The body's lasting identity. */
  public Address address() {
    return address;
  }

  /** Its kind, name, seed, radius and all else that the generator decided. */
  public BodyPlan plan() {
    return plan;
  }

  /** The node at its centre, which does not spin: the parent for what orbits it. */
  public Spatial frame() {
    return frame;
  }

  /**
   * The node that turns with its surface, with +Y on the axis: the frame for terrain and for what
   * has landed. A body with no sphere of influence, such as a sector, has none.
   */
  public Spatial ground() {
    Body body = frame.body();
    if (body == null) {
      throw new IllegalStateException(plan + " has no sphere of influence or ground; use frame()");
    }
    return body.ground();
  }

  /** The body above, or null for the root. */
  public @Nullable GeneratedBody parent() {
    return parent;
  }

  /** A new list of the children that exist now. {@link Universe#childPlans} gives them all. */
  public List<GeneratedBody> children() {
    return Arrays.stream(children).filter(Objects::nonNull).toList();
  }

  /** Whether the body has been released. Its address, plan and parent can still be read. */
  public boolean isReleased() {
    return released;
  }

  @Override
  public String toString() {
    return plan + " at " + address;
  }

  boolean hasAllChildren() {
    return childrenKnown && liveChildren == children.length;
  }

  @Nullable GeneratedBody child(int index) {
    return index < children.length ? children[index] : null;
  }
}
