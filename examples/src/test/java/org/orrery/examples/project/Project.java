package org.orrery.examples.project;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.orrery.core.Pose;
import org.orrery.examples.JmeFlight;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;

/** The project's folder and the compiled classes of its published modules. */
final class Project {
  static final Path ROOT = Path.of(System.getProperty("orrery.root", "..")).toAbsolutePath();

  static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .importUrls(
              Stream.of(Pose.class, Spatial.class, Planet.class, Streamer.class)
                  .map(Project::folderOrJarOf)
                  .toList());

  static final JavaClasses EXAMPLES =
      new ClassFileImporter().importUrl(folderOrJarOf(JmeFlight.class));

  private Project() {}

  /** The types that a game can use, by name. */
  static List<JavaClass> publicTypes() {
    return LIBRARY.stream()
        .filter(type -> isPublic(type) && !type.getPackageName().contains(".internal"))
        .sorted(Comparator.comparing(JavaClass::getName))
        .toList();
  }

  /** The source of the file that declares a type of the library. */
  static String sourceOf(Class<?> type) {
    String file = type.getNestHost().getName().replace('.', '/') + ".java";
    String module = type.getPackageName().split("\\.", -1)[2];
    try {
      return Files.readString(ROOT.resolve(module).resolve("src/main/java").resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static URL folderOrJarOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  private static boolean isPublic(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(Project::isPublic).orElse(true);
  }
}
