package org.orrery.terrain.internal.field;

import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Points;

/** Working memory for any {@link HeightField}, one call at a time. It grows once, to under 1 MB. */
public final class Scratch {
  public final Batch batch = new Batch(VectorSupport.KERNEL);
  public final LendingStack<double[]> arrays =
      new LendingStack<>(() -> new double[Points.CAPACITY]);
  public final LendingStack<Points> points = new LendingStack<>(Points::new);
  public final LendingStack<Patch> patches = new LendingStack<>(Patch::new);
  public final LendingStack<Span> spans = new LendingStack<>(Span::new);
  final LendingStack<SharedField.Memo> memos = new LendingStack<>(SharedField.Memo::new);
  private final IdentityHashMap<Class<?>, Object> owned = new IdentityHashMap<>();
  private long stamps;

  /** The one object of a class in which some kind of feature does its work, made on first use. */
  public <T> T own(Class<T> type, Supplier<T> maker) {
    Object found = owned.get(type);
    if (found == null) {
      found = maker.get();
      owned.put(type, found);
    }
    return type.cast(found);
  }

  /** Starts afresh, in case a game's function threw in the middle of the last call. */
  void reset() {
    arrays.giveAllBack();
    points.giveAllBack();
    patches.giveAllBack();
    spans.giveAllBack();
  }

  public Points borrowPoints(int count) {
    Points borrowed = points.borrow();
    borrowed.start(count, ++stamps);
    return borrowed;
  }

  public Patch borrowPatch(double x, double y, double z, double reach, double spacing) {
    Patch patch = patches.borrow();
    patch.centre.x[0] = x;
    patch.centre.y[0] = y;
    patch.centre.z[0] = z;
    patch.centre.start(1, ++stamps);
    patch.reach = reach;
    patch.spacing = spacing;
    return patch;
  }
}
