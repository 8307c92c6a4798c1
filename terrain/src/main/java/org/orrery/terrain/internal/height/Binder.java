package org.orrery.terrain.internal.height;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.HeightFunction;

/** Turns a feature into fields for one radius, with equal parts made once. */
final class Binder {
  private final double radius;
  private final Map<Node, Double> leverages = new HashMap<>();
  private final Set<Node> shared = new HashSet<>();
  private final Map<Node, Field> fields = new HashMap<>();
  private final Map<String, HeightFunction> functions = new HashMap<>();
  private int slots;

  Binder(Node root, double radius) {
    this.radius = radius;
    survey(root, 1, true);
  }

  double radius() {
    return radius;
  }

  /** The most metres that the ground moves when a node changes by 1, which sets its precision. */
  double leverage(Node node) {
    return leverages.getOrDefault(node, 1.0);
  }

  Field field(Node node) {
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
  void claimName(String name, HeightFunction function) {
    HeightFunction earlier = functions.putIfAbsent(name, function);
    if (earlier != null && !earlier.equals(function)) {
      throw Checks.bad(
          "the name of two height functions",
          '"' + name + '"',
          "a name of its own for each, or the same function object for both");
    }
  }

  private void survey(Node node, double leverage, boolean parentIsNew) {
    boolean isNew = !leverages.containsKey(node);
    if (parentIsNew && !isNew) {
      shared.add(node);
    }
    leverages.merge(node, leverage, Math::max);
    for (int i = 0; i < node.inputs().size(); i++) {
      survey(node.inputs().get(i), Span.scaled(leverage, node.leverage(i)), isNew);
    }
  }
}
