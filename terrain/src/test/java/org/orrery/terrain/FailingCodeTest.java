package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.icosphere.Icosphere;

/** A planet stays sound after the game's own function has failed in the middle of a call. */
class FailingCodeTest {
  private static final Vector3d SITE = new Vector3d(0.6, 0.8, 0);
  private static final long KEY = Icosphere.keyAt(SITE, 3);
  private static final List<Function<Planet, Object>> CALLS =
      List.of(
          planet -> planet.groundRadius(SITE),
          planet -> planet.heightAt(SITE),
          planet -> planet.mesh(KEY).positions(),
          planet -> planet.chunks().bounds(KEY).geometricError(),
          planet -> planet.collisionMesh(new Vector3d(0, 0, 1), 3).positions(),
          planet -> planet.distantMesh(1).positions(),
          planet -> planet.findSpawn(1),
          planet -> planet.edits().raise(SITE, 9, 2),
          planet -> planet.edits().flatten(SITE, 5, 1),
          planet -> {
            RayHit hit = new RayHit();
            planet.raycast(new Vector3d(-1100, 0, 0), new Vector3d(2, 1, 0), 1e4, hit);
            return hit.distance();
          });

  @Test
  void afterAFunctionGivesNaN() {
    checkRecovery(() -> Double.NaN, "NaN");
  }

  @Test
  void afterAFunctionThrows() {
    checkRecovery(
        () -> {
          throw new IllegalStateException("not loaded yet");
        },
        "not loaded yet");
  }

  private static void checkRecovery(DoubleSupplier failure, String message) {
    AtomicBoolean failing = new AtomicBoolean();
    Planet shaken = planet((x, y, z) -> failing.getAndSet(false) ? failure.getAsDouble() : x * y);
    Planet sound = planet((x, y, z) -> x * y);
    for (Function<Planet, Object> call : CALLS) {
      failing.set(true);
      assertThatIllegalStateException()
          .isThrownBy(() -> assertThat(call.apply(shaken)).isNull())
          .withMessageContaining(message);
      assertThat(call.apply(shaken)).isEqualTo(call.apply(sound));
    }
    assertThat(shaken.edits().since(0)).isEqualTo(sound.edits().since(0));
  }

  private static Planet planet(HeightFunction function) {
    Feature own = Feature.function(function).range(-1, 1).maxSlope(0.002).build();
    Feature hills = Feature.noise(1).wavelength(300).amplitude(3).octaves(2).build();
    return Planet.builder(1000).add(hills.times(own)).add(own).add(hills).build();
  }
}
