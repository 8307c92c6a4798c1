package org.orrery.streaming.internal.universe.standard;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.UniverseGenerator;

/** A universe 1,000 m in reach, of a few hundred bodies that orbit in about a minute. */
public final class ToyGenerator implements UniverseGenerator {
  @Override
  public String name() {
    return "toy";
  }

  @Override
  public BodyPlan root(long seed) {
    return BodyPlan.builder(BodyKind.UNIVERSE, "Toy", seed).reach(1000).build();
  }

  @Override
  public List<BodyPlan> children(BodyPlan parent) {
    Dice dice = Dice.forChildren(parent);
    List<BodyPlan> children = new ArrayList<>();
    int count = parent.reach() < 15 ? 0 : dice.whole(2, 5);
    for (int index = 0; index < count; index++) {
      double axis = parent.reach() * dice.between(0.1, 0.4);
      boolean hasSphere = dice.chance(0.5);
      BodyPlan.Builder child =
          BodyPlan.builder(
                  BodyKind.OTHER, parent.name() + index, Seeds.derive(parent.seed(), index))
              .reach(parent.reach() / 3)
              .sphereOfInfluence(hasSphere ? parent.reach() / 4 : 0)
              .gravitationalParameter(hasSphere && index % 2 == 0 ? 1 : 0);
      if (dice.chance(0.2)) {
        child.coast(Plane.scaled(dice.direction(), axis), new Vector3d());
      } else {
        double mu = 0.01 * axis * axis * axis;
        child.orbit(Plane.about(dice.direction()).ellipse(mu, axis, 0.6 * dice.fraction(), dice));
      }
      children.add(child.build());
    }
    return children;
  }
}
