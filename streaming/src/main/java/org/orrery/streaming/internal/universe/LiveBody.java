package org.orrery.streaming.internal.universe;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;

/** A generated body that has nodes, and the counts of what keeps it. */
public final class LiveBody {
  private static final LiveBody[] NONE = {};

  /** By index, with null for each that does not exist now. Empty until the first is looked for. */
  @Nullable LiveBody[] children = NONE;

  boolean childrenKnown;
  int liveChildren;

  /** The children's plans while the body is open, and otherwise empty. */
  List<BodyPlan> family = List.of();

  /** How many viewers have opened this body. */
  int openers;

  /** How many viewers want it as a child of a body that they have opened. */
  int keepers;

  /** The last round of {@link Population#pin} in which a viewer was on this body. */
  long pinnedIn;

  /** The last update in which there was no room to open it. */
  long refusedIn;

  /** From the nearest of the viewers that have it open, while an {@link Eviction} looks. */
  double remoteness;

  boolean isReleaseCandidate;
  boolean announced;
  boolean released;

  private final Address address;
  private final BodyPlan plan;
  private final @Nullable LiveBody parent;
  private final Spatial frame;
  private @Nullable Object handle;

  LiveBody(Address address, BodyPlan plan, @Nullable LiveBody parent, Spatial frame) {
    this.address = address;
    this.plan = plan;
    this.parent = parent;
    this.frame = frame;
  }

  /** The one object that games know this body by. */
  public Object handle() {
    return Objects.requireNonNull(handle);
  }

  public Address address() {
    return address;
  }

  public BodyPlan plan() {
    return plan;
  }

  public Spatial frame() {
    return frame;
  }

  public @Nullable LiveBody parent() {
    return parent;
  }

  /** A new list of the children that exist now. */
  public List<LiveBody> children() {
    return Arrays.stream(children)
        .filter(Objects::nonNull)
        .collect(ImmutableList.toImmutableList());
  }

  /** How many children the plan has, once any of them has existed. */
  public int familySize() {
    return children.length;
  }

  public boolean isReleased() {
    return released;
  }

  @Override
  public String toString() {
    return plan + " at " + address;
  }

  void makeHandle(Function<LiveBody, Object> handles) {
    handle = handles.apply(this);
  }

  boolean hasAllChildren() {
    return childrenKnown && liveChildren == children.length;
  }

  @Nullable LiveBody child(int index) {
    return index < children.length ? children[index] : null;
  }
}
