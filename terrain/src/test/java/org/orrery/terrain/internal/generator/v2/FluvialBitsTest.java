package org.orrery.terrain.internal.generator.v2;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;
import org.orrery.testing.GoldenHash;

/** Saved games hold only a seed, so these bits are kept for good. */
class FluvialBitsTest {
  private static String hash(Survey survey) {
    GoldenHash hash = new GoldenHash();
    for (Vec place : survey.land(6)) {
      for (double detail : new double[] {0, 40, 5000}) {
        Samples patch = survey.patch(place, 8, Math.min(survey.radius / 50, 30 + detail), detail);
        hash.addDoubles(patch.height).addDoubles(patch.waterLevel);
        hash.addFloats(patch.temperature).addFloats(patch.rainfall).addFloats(patch.hardness);
        hash.addFloats(patch.flow).addFloats(patch.weights);
        for (int i = 0; i < 64; i++) {
          hash.addLong(patch.rgb[i]).addLong(patch.biome[i]).addText(patch.water[i].name());
        }
      }
      RiverSpot river = survey.landscape.nearestRiver(place.x(), place.y(), place.z(), 5000);
      if (river != null) {
        Vec at = river.direction();
        hash.addDoubles(at.x(), at.y(), at.z(), river.discharge(), survey.height(at));
      }
    }
    return hash.hex();
  }

  @Test
  @Tag("golden")
  void aTemperatePlanetKeepsItsBits() {
    assertThat(hash(Survey.TEMPERATE)).isEqualTo("5c30a9fc6a1e57fd");
  }

  @Test
  @Tag("golden")
  void aSmallDesertKeepsItsBits() {
    assertThat(hash(new Survey(new Recipe(Style.DESERT, 7, 50_000, 1.5, 0))))
        .isEqualTo("598991be30c09dd8");
  }

  @Test
  void tilesAgreeWhicheverIsMadeFirst() {
    Recipe recipe = new Recipe(Style.TEMPERATE, 12, 300_000, 1, 0.1);
    Survey forwards = new Survey(recipe);
    Survey backwards = new Survey(recipe);
    // Three faces meet here, so tiles are at their most skewed.
    Vec corner = new Vec(1, 1, 1).unit();
    int side = 24;
    Samples patch = forwards.patch(corner, side, 2000, 0);
    for (int i = side * side - 1; i >= 0; i--) {
      int row = i / side;
      Vec at = backwards.moved(corner, (i % side - 12) * 2000, (row - 12) * 2000);
      assertThat(backwards.height(at)).isEqualTo(patch.height[i]);
    }
  }

  @Test
  void aSampleDependsNeitherOnItsBatchNorOnWhatWasAskedBefore() {
    Recipe recipe = new Recipe(Style.TEMPERATE, 11, 200_000, 1, 0.4);
    Survey inBatches = new Survey(recipe);
    Survey oneByOne = new Survey(recipe);
    for (Vec place : inBatches.land(8)) {
      Samples patch = inBatches.patch(place, 24, 150, 0);
      for (int i = 24 * 24 - 1; i >= 0; i--) {
        int row = i / 24;
        Samples one = oneByOne.at(oneByOne.moved(place, (i % 24 - 12) * 150, (row - 12) * 150), 0);
        assertThat(one.height[0]).isEqualTo(patch.height[i]);
        assertThat(one.waterLevel[0]).isEqualTo(patch.waterLevel[i]);
        assertThat(one.rgb[0]).isEqualTo(patch.rgb[i]);
      }
    }
  }
}
