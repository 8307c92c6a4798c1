package org.orrery.streaming.internal.universe.standard;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Seeds;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;

/**
 * A standard sector: a ball or lens of smaller clouds, or at the last level of stars.
 *
 * @param thickness half its depth along the plane's normal, if that is less than the radius
 * @param levels of sectors from here down, this one included
 * @param youth from 0, old red stars only, to 1, as rich in blue ones as a spiral arm gets
 */
record Cloud(Plane plane, double radius, double thickness, int levels, double youth) {
  // One turn in 230 million years for everything in a galaxy, about whatever centre, as inside a
  // ball of even density. So the disc turns as one piece and its arms never wind up.
  static final double TURN_RATE = 8.66e-16;

  private static final int FEWEST = 24;
  private static final int MOST = 40;
  private static final double MEAN_COUNT = (FEWEST + MOST) / 2.0;

  // Children's volumes add up to a little more than the parent's, to leave few gaps.
  private static final double CHILD_SHARE = 1.3 / MEAN_COUNT;

  static List<BodyPlan> childrenOf(BodyPlan sector) {
    return StandardGenerator.dataOf(sector, Cloud.class).scatter(sector);
  }

  static double watts(int levels, double youth) {
    return StrictMath.pow(MEAN_COUNT, levels) * Stars.meanWatts(youth);
  }

  BodyPlan plan(long seed, Vector3dc offset) {
    String noun = levels == 1 ? " Sector" : levels == 2 ? " Drift" : " Reach";
    return BodyPlan.builder(BodyKind.SECTOR, Names.draw(Dice.forBody(seed)) + noun, seed)
        .radius(radius)
        .reach(reach())
        .luminosity(watts(levels, youth))
        .temperature(Stars.blendedTemperature(youth))
        .orbit(plane.circleThrough(offset, TURN_RATE))
        .spin(plane.normal(), 0)
        .data(this)
        .build();
  }

  private List<BodyPlan> scatter(BodyPlan sector) {
    Dice dice = Dice.forChildren(sector);
    int count = dice.whole(FEWEST, MOST);
    List<BodyPlan> children = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      Vector3d in = dice.inBall();
      Vector3d offset = plane.point(in.x * radius, in.z * radius, in.y * depth());
      long seed = Seeds.derive(sector.seed(), index);
      if (levels == 1) {
        children.add(Stars.star(seed, youth).orbit(plane.circleThrough(offset, TURN_RATE)).build());
      } else {
        double spread = Math.min(youth, 1 - youth); // Young stars bunch, but their mean is kept.
        children.add(child(youth + spread * dice.between(-1, 1)).plan(seed, offset));
      }
    }
    return children;
  }

  private Cloud child(double childYouth) {
    double ifFlat = radius * Math.sqrt(CHILD_SHARE);
    double ifRound = StrictMath.cbrt(CHILD_SHARE * radius * radius * depth());
    return new Cloud(plane, Math.max(ifFlat, ifRound), thickness, levels - 1, childYouth);
  }

  private double depth() {
    return Math.min(radius, thickness);
  }

  private double reach() {
    return 1.001 * radius + (levels == 1 ? Stars.GREATEST_REACH : child(youth).reach());
  }
}
