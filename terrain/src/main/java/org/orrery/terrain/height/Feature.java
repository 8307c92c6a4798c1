package org.orrery.terrain.height;

import java.util.List;
import org.orrery.terrain.internal.height.Constant;
import org.orrery.terrain.internal.height.Node;
import org.orrery.terrain.internal.height.Product;
import org.orrery.terrain.internal.height.Sum;

/** A number for each place on a planet. Immutable; not for games to implement. */
public interface Feature {
  /** The same value everywhere. */
  static Feature constant(double value) {
    return new Constant(value);
  }

  /** Features added together; 0 if there are none. */
  static Feature sum(List<? extends Feature> terms) {
    return new Sum(terms.stream().map(Node::of).toList());
  }

  /** Starts fractal simplex noise. */
  static NoiseBuilder noise(long seed) {
    return new NoiseBuilder(seed);
  }

  /** Starts a feature from the game's own code. */
  static FunctionBuilder function(HeightFunction function) {
    return new FunctionBuilder(function);
  }

  /** No value is below this. */
  double lowest();

  /** No value is above this. */
  double highest();

  /** The sum of this and another. */
  default Feature plus(Feature other) {
    return sum(List.of(this, other));
  }

  /** This times another. */
  default Feature times(Feature factor) {
    return new Product(Node.of(this), Node.of(factor));
  }
}
