package org.orrery.terrain.internal.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.HeightFunction;

/** Turns a feature into fields for one radius, with equal parts made once. */
public final class Binder {
  private final double radius;
  private final Map<Node, Double> leverages = new HashMap<>();
  private final Set<Node> shared = new HashSet<>();
  private final Map<Node, Field> fields = new HashMap<>();
  private final Map<String, HeightFunction> functions = new HashMap<>();
  private final List<Node> order = new ArrayList<>();
  private int slots;

  public Binder(Node root, double radius) {
    this.radius = radius;
    list(root, new HashSet<>());
    leverages.put(root, 1.0);
    for (int n = order.size() - 1; n >= 0; n--) {
      Node node = order.get(n);
      for (int i = 0; i < node.inputs().size(); i++) {
        leverages.merge(
            node.inputs().get(i), Span.scaled(leverage(node), node.leverage(i)), Math::max);
      }
    }
  }

  /** The distinct parts of the feature. */
  List<Node> parts() {
    return order;
  }

  public double radius() {
    return radius;
  }

  /** The most metres that the ground moves when a node changes by 1, which sets its precision. */
  public double leverage(Node node) {
    return leverages.getOrDefault(node, 1.0);
  }

  public Field field(Node node) {
    Field field = fields.get(node);
    if (field == null) {
      field = node.bind(this);
      if (shared.contains(node) && !(node instanceof Constant)) {
        field = new SharedField(field, slots++);
      }
      fields.put(node, field);
    }
    return field;
  }

  /** Refuses one name for two functions, since a save would bring back the same one for both. */
  public void claimName(String name, HeightFunction function) {
    HeightFunction earlier = functions.putIfAbsent(name, function);
    if (earlier != null && !earlier.equals(function)) {
      throw Checks.bad(
          "the name of two height functions",
          '"' + name + '"',
          "a name of its own for each, or the same function object for both");
    }
  }

  /** Lists each distinct part after the parts that it uses, and notes those used more than once. */
  private void list(Node node, Set<Node> seen) {
    if (seen.add(node)) {
      node.inputs().forEach(input -> list(input, seen));
      order.add(node);
    } else {
      shared.add(node);
    }
  }
}
