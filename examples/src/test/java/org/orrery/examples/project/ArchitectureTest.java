package org.orrery.examples.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Map;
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
  void internalPackagesFormNoCycle() {
    slices().assignedFrom(new InternalPackages()).should().beFreeOfCycles().check(Project.LIBRARY);
  }

  @Test
  void noPackageHasOverThirtyFiles() {
    Map<String, Long> files =
        Project.LIBRARY.stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .collect(groupingBy(JavaClass::getPackageName, counting()));
    assertThat(files.entrySet()).filteredOn(count -> count.getValue() > 30).isEmpty();
  }

  @Test
  void theLibraryUsesNoAwtOrJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("(java\\.awt|javax\\.imageio)\\..*|java\\.io\\.Object(In|Out)putStream")
        .check(Project.LIBRARY);
  }

  /** That class asks for parts of the JVM that Android lacks, so it cannot link to them. */
  @Test
  void onlyTheSearchForTheVectorApiUsesReflection() {
    noClasses()
        .that()
        .doNotHaveSimpleName("VectorSupport")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.reflect..")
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
        .check(Project.EXAMPLES);
  }

  /** Makes a slice of each internal package, and leaves the public ones out. */
  private static final class InternalPackages implements SliceAssignment {
    @Override
    public SliceIdentifier getIdentifierOf(JavaClass type) {
      String name = type.getPackageName();
      return name.contains(".internal") ? SliceIdentifier.of(name) : SliceIdentifier.ignore();
    }

    @Override
    public String getDescription() {
      return "internal packages";
    }
  }
}
