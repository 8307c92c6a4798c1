package org.orrery.terrain.internal.field;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Feature;

/** What every {@link Feature} is underneath. Nodes with equal settings are equal. */
public abstract class Node implements Feature {
  /** No setting or value may be larger than this, so that no arithmetic on them overflows. */
  public static final double LIMIT = 1e12;

  public static final int MAX_DEPTH = 100;
  public static final int MAX_PARTS = 10_000;

  private final Kind kind;
  private final List<Object> settings;
  private final List<Node> inputs;
  private final double lowest;
  private final double highest;
  private final int depth;

  /** At least the number of parts that working out one height goes through. */
  private final int mostParts;

  private final boolean expensive;
  private final int hash;

  /** The settings are listed in the order in which they are saved. */
  public Node(Kind kind, List<Object> settings, List<Node> inputs, double lowest, double highest) {
    this.kind = kind;
    this.settings = settings;
    this.inputs = List.copyOf(inputs);
    this.lowest = Checks.within("the feature's lowest value", lowest, -LIMIT, LIMIT);
    this.highest = Checks.within("the feature's highest value", highest, lowest, LIMIT);
    int deepest = 0;
    long count = 1;
    for (Node input : inputs) {
      deepest = Math.max(deepest, input.depth);
      count += input.mostParts;
    }
    depth = deepest + 1;
    if (depth > MAX_DEPTH) {
      throw Checks.bad(
          "the feature's nesting",
          depth,
          "at most " + MAX_DEPTH + "; Feature.sum adds many at once");
    }
    mostParts = count <= MAX_PARTS ? (int) count : 1 + uses(kind, inputs, identitySet(), 0);
    expensive = inputs.stream().anyMatch(Node::isExpensive);
    hash = Objects.hash(kind.code, settings, inputs);
  }

  /** Checks a length in metres, of which the least that directions can resolve is 1 mm. */
  public static double length(String name, double metres) {
    return Checks.within(name, metres, 1e-3, LIMIT);
  }

  /** Checks a height or other magnitude. */
  public static double size(String name, double value) {
    return Checks.within(name, value, 0, LIMIT);
  }

  /** Refuses a feature that the game implemented itself. */
  public static Node of(Feature feature) {
    if (feature instanceof Node node) {
      return node;
    }
    throw Checks.bad(
        "feature", feature, "one made by Feature's methods; Feature.function wraps your own code");
  }

  @Override
  public final double lowest() {
    return lowest;
  }

  @Override
  public final double highest() {
    return highest;
  }

  public final double magnitude() {
    return Math.max(-lowest, highest);
  }

  public final Kind kind() {
    return kind;
  }

  public final List<Object> settings() {
    return settings;
  }

  public final List<Node> inputs() {
    return inputs;
  }

  /** The most this node changes when one of its inputs changes by 1. */
  public double leverage(int input) {
    return 1;
  }

  /**
   * The share of this part's own bound on deviation to count even where samples show nothing, since
   * it may have something narrow between vertices that are some metres apart.
   */
  public double narrowShare(double spacing) {
    return 0;
  }

  public boolean isExpensive() {
    return expensive;
  }

  public abstract Field bind(Binder binder);

  @Override
  public final boolean equals(Object other) {
    return other == this
        || (other instanceof Node node && hash == node.hash && same(node, new IdentityHashMap<>()));
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  @Override
  public final String toString() {
    return kind + " from " + lowest + " to " + highest;
  }

  // Pairs found equal are remembered, or parts that are used twice would be compared over and over.
  private boolean same(Node other, IdentityHashMap<Node, Node> matched) {
    if (identical(this, other) || identical(matched.get(this), other)) {
      return true;
    }
    if (hash != other.hash
        || kind != other.kind
        || inputs.size() != other.inputs.size()
        || !settings.equals(other.settings)) {
      return false;
    }
    for (int i = 0; i < inputs.size(); i++) {
      if (!inputs.get(i).same(other.inputs.get(i), matched)) {
        return false;
      }
    }
    matched.put(this, other);
    return true;
  }

  private static boolean identical(@Nullable Object one, Object other) {
    return one == other;
  }

  /*
   * Adds the uses of some inputs to a count. A part is worked out once however often it is used, so
   * its own inputs count once, except that warping and levelling work out their feature afresh.
   */
  private static int uses(Kind kind, List<Node> inputs, Set<Node> seen, int before) {
    int count = before;
    for (int i = 0; i < inputs.size(); i++) {
      Node input = inputs.get(i);
      Checks.wholeWithin("the feature's number of parts", ++count + 1, 1, MAX_PARTS);
      Set<Node> atThesePoints =
          (kind == Kind.WARP || kind == Kind.LEVELLED) && i == 0 ? identitySet() : seen;
      if (atThesePoints.add(input)) {
        count = uses(input.kind, input.inputs, atThesePoints, count);
      }
    }
    return count;
  }

  private static Set<Node> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
