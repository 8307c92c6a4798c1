package org.orrery.terrain.internal.height;

import java.util.List;
import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Feature;

/** What every {@link Feature} is underneath. Nodes with equal settings are equal. */
public abstract class Node implements Feature {
  /** No setting or value may be larger than this, so that no arithmetic on them overflows. */
  public static final double LIMIT = 1e12;

  static final int MAX_DEPTH = 100;
  static final int MAX_PARTS = 10_000;

  private final Kind kind;
  private final List<Object> settings;
  private final List<Node> inputs;
  private final double lowest;
  private final double highest;
  private final int depth;
  private final int parts;
  private final int hash;

  /** The settings are listed in the order in which they are saved. */
  Node(Kind kind, List<Object> settings, List<Node> inputs, double lowest, double highest) {
    this.kind = kind;
    this.settings = settings;
    this.inputs = List.copyOf(inputs);
    this.lowest = Checks.within("the feature's lowest value", lowest, -LIMIT, LIMIT);
    this.highest = Checks.within("the feature's highest value", highest, lowest, LIMIT);
    int deepest = 0;
    int count = 1;
    for (Node input : inputs) {
      deepest = Math.max(deepest, input.depth);
      count =
          Checks.wholeWithin("the feature's number of parts", count + input.parts, 1, MAX_PARTS);
    }
    depth = deepest + 1;
    if (depth > MAX_DEPTH) {
      throw Checks.bad(
          "the feature's nesting",
          depth,
          "at most " + MAX_DEPTH + "; Feature.sum adds many at once");
    }
    parts = count;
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

  final double magnitude() {
    return Math.max(-lowest, highest);
  }

  final Kind kind() {
    return kind;
  }

  final List<Object> settings() {
    return settings;
  }

  final List<Node> inputs() {
    return inputs;
  }

  /** The most this node changes when one of its inputs changes by 1. */
  double leverage(int input) {
    return 1;
  }

  boolean isExpensive() {
    return inputs.stream().anyMatch(Node::isExpensive);
  }

  abstract Field bind(Binder binder);

  @Override
  public final boolean equals(Object other) {
    return other == this
        || (other instanceof Node node
            && hash == node.hash
            && kind == node.kind
            && settings.equals(node.settings)
            && inputs.equals(node.inputs));
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  @Override
  public final String toString() {
    return "%s from %s to %s".formatted(kind, lowest, highest);
  }
}
