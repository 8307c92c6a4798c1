package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanetAtlasTest {
  @TempDir Path folder;

  private final StringWriter errors = new StringWriter();

  @Test
  void aPresetGivesAMapAGlobeAndAClosedModel() throws IOException {
    assertThat(run("--preset=moon")).isZero();
    assertThat(picture("map.png").getHeight()).isEqualTo(32);
    assertThat(picture("globe.png").getRGB(32, 24)).isNotEqualTo(picture("globe.png").getRGB(0, 0));
    assertThat(
            model().getMeshModels().get(0).getMeshPrimitiveModels().get(0).getIndices().getCount())
        .isEqualTo(3 * 20 * 16);
  }

  @Test
  void aRegionalFileIsMappedWithNorthUpAndEastToTheRight() throws IOException {
    String grid = "ncols 2\nnrows 2\nxllcorner 8\nyllcorner 0\ncellsize 0.5\n-900 300\n-900 -900\n";
    assertThat(run(Files.writeString(folder.resolve("cape.asc"), grid).toString())).isZero();
    BufferedImage map = picture("map.png");
    assertThat(
            new boolean[] {
              isSea(map, 8, 8), isSea(map, 56, 8), isSea(map, 8, 56), isSea(map, 56, 56)
            })
        .containsExactly(true, false, true, true);
    assertThat(model().getNodeModels()).isNotEmpty();
  }

  @Test
  void aBadFileIsOneLineOfError() {
    assertThat(run("absent.tif")).isEqualTo(1);
    assertThat(errors.toString()).contains("absent.tif").hasLineCount(1);
  }

  @Test
  void aFolderIsBakedAndItsSetOpensAgain() throws IOException {
    Path tiles = Files.createDirectory(folder.resolve("tiles"));
    String grid = "ncols 2\nnrows 2\nxllcorner 8\nyllcorner 0\ncellsize 0.5\n900 300\n100 200\n";
    Files.writeString(tiles.resolve("hill.asc"), grid);
    assertThat(run("--preset=barren", tiles.toString())).isZero();
    int middle = picture("map.png").getRGB(32, 32);
    assertThat(run("--preset=barren", folder.resolve("ground-0.dem").toString())).isZero();
    assertThat(picture("map.png").getRGB(32, 32)).isEqualTo(middle).isNotEqualTo(0xff000000);
  }

  @Test
  void theClimateMapOfAnAirlessWorldIsColdestAtThePoles() throws IOException {
    assertThat(run("--preset=barren", "--climate")).isZero();
    BufferedImage climate = picture("climate.png");
    assertThat(new Color(climate.getRGB(32, 0)).getGreen())
        .isLessThan(new Color(climate.getRGB(32, 16)).getGreen());
  }

  @Test
  void riversAreRefusedOnAPresetWithNone() {
    assertThat(run("--rivers")).isEqualTo(1);
    assertThat(errors.toString()).contains("--preset temperate").hasLineCount(1);
  }

  private int run(String... arguments) {
    Stream<String> small = Stream.of("--pixels=64", "--detail=2", "--out=" + folder);
    return PlanetAtlas.commandLine()
        .setErr(new PrintWriter(errors, true))
        .execute(Stream.concat(small, Stream.of(arguments)).toArray(String[]::new));
  }

  private static boolean isSea(BufferedImage map, int x, int y) {
    Color colour = new Color(map.getRGB(x, y));
    return colour.getBlue() > colour.getGreen();
  }

  private BufferedImage picture(String name) throws IOException {
    return ImageIO.read(folder.resolve(name).toFile());
  }

  private GltfModel model() throws IOException {
    return new GltfModelReader().read(folder.resolve("planet.glb").toUri());
  }
}
