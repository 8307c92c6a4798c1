package org.orrery.examples.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void modulesDependOnlyAlongTheArrows() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("core")
        .definedBy("org.orrery.core..")
        .layer("spatial")
        .definedBy("org.orrery.spatial..")
        .layer("terrain")
        .definedBy("org.orrery.terrain..")
        .layer("streaming")
        .definedBy("org.orrery.streaming..")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("spatial")
        .mayOnlyAccessLayers("core")
        .whereLayer("terrain")
        .mayOnlyAccessLayers("core")
        .whereLayer("streaming")
        .mayOnlyAccessLayers("core", "spatial")
        .check(Project.LIBRARY);
  }

  @Test
  void theLibraryUsesNoAwtReflectionOrJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(java\\.awt|javax\\.imageio|java\\.lang\\.reflect)\\..*"
                + "|java\\.io\\.Object(In|Out)putStream")
        .check(Project.LIBRARY);
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(Project.LIBRARY);
  }

  @Test
  void onlyTheSimdPackageNeedsTheVectorApi() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..simd..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(Project.LIBRARY);
  }

  @Test
  void examplesUseOnlyThePublicApi() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.orrery..internal..")
        .check(new ClassFileImporter().importPath(Project.ROOT.resolve("examples/target/classes")));
  }
}
