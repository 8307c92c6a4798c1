package org.orrery.benchmarks.spatial;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.hipparchus.dfp.Dfp;
import org.hipparchus.dfp.DfpField;
import org.hipparchus.geometry.euclidean.threed.FieldRotation;
import org.hipparchus.geometry.euclidean.threed.FieldVector3D;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.joml.Vector3d;
import org.openjdk.jmh.runner.RunnerException;
import org.orekit.frames.Frame;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;

/**
 * How wrong each library is about two ships 10 m apart that hang under different, turned stars. The
 * second ship's place under its star is worked out to 60 digits, and each library is given as many
 * of them as it can hold.
 */
final class TwoShips {
  private static final List<String> SIDES =
      List.of("Orrery", "Plain doubles", "Orekit", "jMonkeyEngine");
  private static final double GAP = 10;
  private static final int TRIALS = 100;

  private final DfpField digits = new DfpField(60);
  private final Scene scene = new Scene(1);

  private TwoShips() {}

  static void measure(Report report) throws IOException, RunnerException {
    TwoShips ships = new TwoShips();
    ErrorPlot plot = new ErrorPlot(SIDES);
    List<List<String>> rows = new ArrayList<>();
    for (int power = ErrorPlot.FIRST_POWER; power <= ErrorPlot.LAST_POWER; power++) {
      double[] worst = new double[SIDES.size()];
      for (int trial = 0; trial < TRIALS; trial++) {
        double[] errors = ships.errors(Math.pow(10, power));
        for (int side = 0; side < worst.length; side++) {
          worst[side] = Math.max(worst[side], errors[side]);
        }
      }
      plot.add(power, worst);
      if (power % 3 == 0) {
        List<String> row = new ArrayList<>(List.of("1e" + power));
        for (double error : worst) {
          row.add(String.format(Locale.ROOT, "%.1e", error));
        }
        rows.add(row);
      }
    }
    List<String> headings = new ArrayList<>(List.of("Stars at (m)"));
    headings.addAll(SIDES);
    report.table("Error in metres of two ships 10 m apart, worst of " + TRIALS, headings, rows);
    Jmh query = Jmh.of(TwoShipsBenchmark.class);
    report.cost("That query with the stars at 1e21 m", query.measure("ours"));
    report.cost("The same in plain doubles, 1,000 km wrong", query.measure("other"));
    Files.writeString(report.folder().resolve("two-ships.svg"), plot.svg());
  }

  private double[] errors(double distance) {
    Pose firstStar = star(distance);
    Pose secondStar = star(distance);
    Pose firstShip = Pose.at(100, 0, 0);
    FieldVector3D<Dfp> inRoot =
        turn(firstStar).applyInverseTo(place(Pose.at(100 + GAP, 0, 0))).add(place(firstStar));
    FieldVector3D<Dfp> exact = turn(secondStar).applyTo(inRoot.subtract(place(secondStar)));
    Pose secondShip =
        Pose.at(exact.getX().toDouble(), exact.getY().toDouble(), exact.getZ().toDouble());
    Vector3D rest = exact.subtract(place(secondShip)).toVector3D();

    Spatial root = scene.nodes[0];
    Spatial first =
        scene.world.create("ship", scene.world.create("star", root, firstStar), firstShip);
    Spatial second =
        scene.world.create("ship", scene.world.create("star", root, secondStar), secondShip);
    second.translate(rest.getX(), rest.getY(), rest.getZ());
    Vector3d ours = scene.world.aRelativeToB(second, first).translation(new Vector3d());

    JomlNode top = new JomlNode();
    JomlNode.Walk plain =
        new JomlNode.Walk()
            .relative(
                new JomlNode(new JomlNode(top, secondStar), secondShip),
                new JomlNode(new JomlNode(top, firstStar), firstShip));

    Vector3D orekit =
        OrekitFrames.relative(
                OrekitFrames.child(OrekitFrames.child(Frame.getRoot(), secondStar), secondShip),
                OrekitFrames.child(OrekitFrames.child(Frame.getRoot(), firstStar), firstShip))
            .transformPosition(Vector3D.ZERO);

    Node jmeRoot = new Node();
    Node jmeFirst = JmeNodes.child(JmeNodes.child(jmeRoot, firstStar), firstShip);
    Node jmeSecond = JmeNodes.child(JmeNodes.child(jmeRoot, secondStar), secondShip);
    Vector3f jme = jmeFirst.worldToLocal(jmeSecond.getWorldTranslation(), new Vector3f());

    return new double[] {
      ours.distance(GAP, 0, 0),
      plain.translation.distance(GAP, 0, 0),
      orekit.distance(new Vector3D(GAP, 0, 0)),
      new Vector3d(jme.x, jme.y, jme.z).distance(GAP, 0, 0)
    };
  }

  private Pose star(double distance) {
    Pose pose = scene.pose(1);
    return pose.setTranslation(pose.translation(new Vector3d()).normalize(distance));
  }

  private FieldVector3D<Dfp> place(Pose pose) {
    return new FieldVector3D<>(
        digits.newDfp(pose.x()), digits.newDfp(pose.y()), digits.newDfp(pose.z()));
  }

  // Hipparchus reads a quaternion as our inverse.
  private FieldRotation<Dfp> turn(Pose pose) {
    return new FieldRotation<>(
        digits.newDfp(pose.qw()),
        digits.newDfp(pose.qx()),
        digits.newDfp(pose.qy()),
        digits.newDfp(pose.qz()),
        true);
  }
}
