package org.orrery.examples.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkTree;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/** Holds the public API to its listing. {@code -Dapi.accept} adds new members, and only that. */
class PublicApiTest {
  private static final Path LISTING = Project.ROOT.resolve("docs/api.txt");
  private static final int KEPT_MODIFIERS =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private final List<String> current =
      Project.publicTypes().stream().map(JavaClass::reflect).flatMap(t -> lines(t)).toList();

  @Test
  void theApiIsWhatTheListingSays() throws IOException {
    List<String> listed = Files.readAllLines(LISTING);
    assertThat(without(listed, current)).as("removed or changed, which breaks games").isEmpty();
    List<String> added = without(current, listed);
    assertThat(added)
        .as("new abstract methods break games that implement the type; give them a default")
        .filteredOn(line -> line.contains(" abstract "))
        .noneMatch(line -> gamesMayHaveImplemented(line.split(": ", 2)[0], listed));
    if (Boolean.getBoolean("api.accept")) {
      Files.writeString(LISTING, String.join("\n", current) + "\n");
    } else {
      assertThat(added).as("new API; to keep it for good, run with -Dapi.accept").isEmpty();
    }
  }

  @Test
  void signaturesHoldOnlyTypesOfTheJdkJomlAndThePublicApi() {
    List<String> own = Project.publicTypes().stream().map(JavaClass::getName).toList();
    assertThat(current.stream().flatMap(line -> Arrays.stream(line.split("[^\\w.$]+|\\.\\.\\."))))
        .filteredOn(word -> word.contains("."))
        .filteredOn(name -> !name.matches("(javax?|org\\.joml)\\..*"))
        .filteredOn(name -> !own.contains(name))
        .isEmpty();
  }

  @Test
  void onlyInterfacesThatSaySoMayGainMethods() throws IOException {
    List<String> listed = Files.readAllLines(LISTING);
    assertThat(gamesMayHaveImplemented(ChunkTree.class.getName(), listed)).isTrue();
    assertThat(gamesMayHaveImplemented(TriangleMesh.class.getName(), listed)).isFalse();
    assertThat(gamesMayHaveImplemented(ChunkMesh.class.getName(), listed)).isFalse();
  }

  private static boolean gamesMayHaveImplemented(String type, List<String> listing) {
    return listing.stream()
            .anyMatch(line -> line.startsWith(type + ": type ") && !line.contains(" sealed"))
        && !isForTheLibraryToImplement(Project.LIBRARY.get(type).reflect());
  }

  /** Whether the Javadoc of a top-level interface, or of one that it extends, says so. */
  private static boolean isForTheLibraryToImplement(Class<?> type) {
    if (!type.isInterface() || type.isMemberClass() || !type.getName().startsWith("org.orrery.")) {
      return false;
    }
    String javadoc = Project.sourceOf(type).split("\npublic ", 2)[0].replaceAll("[\\s*]+", " ");
    return javadoc.contains("Only the library implements it")
        || Stream.of(type.getInterfaces()).anyMatch(PublicApiTest::isForTheLibraryToImplement);
  }

  private static List<String> without(List<String> lines, List<String> others) {
    List<String> rest = new ArrayList<>(lines);
    rest.removeAll(others);
    return rest;
  }

  private static Stream<String> lines(Class<?> type) {
    String declaration =
        "type "
            + Modifier.toString(type.getModifiers())
            + (type.isSealed() ? " sealed" : "")
            + (type.getTypeParameters().length > 0 ? " " : "")
            + String.join(",", Stream.of(type.getTypeParameters()).map(Type::getTypeName).toList());
    Stream<String> supertypes =
        Stream.concat(
                Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
            .filter(Objects::nonNull)
            .filter(supertype -> !supertype.equals(Object.class))
            .map(supertype -> "is a " + supertype.getTypeName());
    Stream<String> members =
        Stream.<Member[]>of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Arrays::stream)
            .filter(member -> !member.isSynthetic())
            .filter(m -> (m.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
            .map(PublicApiTest::describe)
            .sorted();
    return Stream.of(Stream.of(declaration), supertypes, members)
        .flatMap(part -> part)
        .map(line -> type.getName() + ": " + line);
  }

  private static String describe(Member member) {
    String modifiers = " " + Modifier.toString(member.getModifiers() & KEPT_MODIFIERS) + " ";
    if (member instanceof Field field) {
      return field.getName() + modifiers + field.getGenericType().getTypeName();
    }
    Executable code = (Executable) member;
    String parameters = "(" + names(code.getGenericParameterTypes()) + ")";
    String ending =
        (code.isVarArgs() ? " varargs" : "")
            + (code.getExceptionTypes().length > 0 ? " throws " : "")
            + names(code.getGenericExceptionTypes());
    return code instanceof Method method
        ? method.getName()
            + parameters
            + modifiers
            + method.getGenericReturnType().getTypeName()
            + ending
        : "new" + parameters + modifiers.stripTrailing() + ending;
  }

  private static String names(Type[] types) {
    return String.join(", ", Stream.of(types).map(Type::getTypeName).toList());
  }
}
