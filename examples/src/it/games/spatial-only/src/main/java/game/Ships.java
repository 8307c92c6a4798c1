package game;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/** Uses spatial alone, and fails if that brought along any jar that it does not need. */
public final class Ships {
  private Ships() {}

  public static void main(String[] args) {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial galaxy = world.createRoot("Galaxy");
    Spatial first = world.create("First", galaxy, Pose.at(1e17, 0, 0));
    Spatial second = world.create("Second", galaxy, Pose.at(1e17, 0, 0));
    first.translate(2, 0, 0);
    second.translate(3, 0, 0);
    double apart = world.aRelativeToB(second, first).x();

    String path = System.getProperty("jdk.module.path", System.getProperty("java.class.path"));
    List<String> jars =
        Arrays.stream(path.split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .map(entry -> new File(entry).getName().replaceFirst("-\\d.*", ""))
            .sorted()
            .toList();
    List<String> needed =
        List.of(
            "error_prone_annotations",
            "failureaccess",
            "guava",
            "j2objc-annotations",
            "joml",
            "jspecify",
            "listenablefuture",
            "orrery-core",
            "orrery-spatial");
    if (apart != 1 || !jars.equals(needed)) {
      throw new AssertionError("the ships are " + apart + " m apart, using " + jars);
    }
  }
}
