package org.orrery.examples.project;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The project's folder and the compiled classes of its published modules. */
final class Project {
  static final Path ROOT = Path.of(System.getProperty("orrery.root", "..")).toAbsolutePath();

  static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .importPaths(
              Stream.of("core", "spatial", "terrain", "streaming")
                  .map(module -> ROOT.resolve(module).resolve("target/classes"))
                  .filter(Files::exists)
                  .toList());

  private Project() {}

  /** The types that a game can use, by name. */
  static List<JavaClass> publicTypes() {
    return LIBRARY.stream()
        .filter(type -> isPublic(type) && !type.getPackageName().contains(".internal"))
        .sorted(Comparator.comparing(JavaClass::getName))
        .toList();
  }

  private static boolean isPublic(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(Project::isPublic).orElse(true);
  }
}
