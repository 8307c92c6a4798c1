package org.orrery.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.orrery.examples.atlas.Area;
import org.orrery.examples.atlas.GlbModel;
import org.orrery.examples.atlas.GlobePicture;
import org.orrery.examples.atlas.Preset;
import org.orrery.examples.atlas.ShadedMap;
import org.orrery.examples.atlas.Surface;
import org.orrery.terrain.Planet;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.SampleEncoding;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a shaded map, a globe picture and a glTF model of a generated or a measured planet. */
@Command(
    name = "PlanetAtlas",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = "Writes map.png, globe.png and planet.glb for a preset or an elevation file.")
public final class PlanetAtlas implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "An elevation file, to use in place of generated heights.")
  private @Nullable Path file;

  @Option(
      names = "--preset",
      description =
          "earth (default), moon or mars. With a file it gives the radius, sea and colours.")
  private Preset preset = Preset.EARTH;

  @Option(names = "--seed", description = "The preset's seed (default ${DEFAULT-VALUE}).")
  private long seed = 42;

  @Option(
      names = "--edges",
      split = ",",
      paramLabel = "S,N,W,E",
      hideParamSyntax = true,
      description = "Where the file lies, in degrees.")
  private double[] edges = {};

  @Option(
      names = "--raw",
      paramLabel = "ENCODING",
      description = "A raw grid's encoding: ${COMPLETION-CANDIDATES}.")
  private @Nullable SampleEncoding encoding;

  @Option(
      names = "--size",
      split = ",",
      paramLabel = "COLUMNS,ROWS",
      hideParamSyntax = true,
      description = "A raw grid's size.")
  private int[] size = {};

  @Option(names = "--scale", description = "Metres for each stored unit.")
  private @Nullable Double scale;

  @Option(names = "--offset", description = "The height in metres of a stored 0.")
  private @Nullable Double offset;

  @Option(
      names = "--pixels",
      description = "The pictures' longer side, 16 to 4096 (default ${DEFAULT-VALUE}).")
  private int pixels = 1440;

  @Option(
      names = "--detail",
      description = "0 to 8; each step has four times the triangles (default ${DEFAULT-VALUE}).")
  private int detail = 7;

  @Option(names = "--out", description = "The folder to write to (default ${DEFAULT-VALUE}).")
  private Path out = Path.of("target", "planet-atlas");

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new PlanetAtlas())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              command.getErr().println(failure.getMessage());
              return 1;
            });
  }

  @Override
  public Integer call() throws IOException {
    require(pixels >= 16 && pixels <= 4096, "--pixels is " + pixels + "; pass 16 to 4096");
    require(detail >= 0 && detail <= 8, "--detail is " + detail + "; pass 0 to 8");
    Planet planet;
    Area area = Area.WHOLE;
    if (file == null) {
      planet = preset.generated(seed);
    } else {
      ElevationMap map = layout().read(file);
      System.out.printf(
          "%s%nHighest %s, lowest %s, %,d voids filled%n",
          map, map.highestPoint(), map.lowestPoint(), map.voidCount());
      planet = preset.measured(map);
      area = new Area(map.southDegrees(), map.northDegrees(), map.westDegrees(), map.eastDegrees());
    }
    Files.createDirectories(out);
    ShadedMap.draw(planet, area, pixels).save(out.resolve("map.png"));
    Surface surface = Surface.of(planet, area, detail);
    GlobePicture.draw(surface, preset, pixels).save(out.resolve("globe.png"));
    GlbModel.write(surface, out.resolve("planet.glb"));
    System.out.println("Wrote map.png, globe.png and planet.glb to " + out);
    return 0;
  }

  private ElevationMap.Builder layout() {
    ElevationMap.Builder layout = ElevationMap.builder();
    if (edges.length > 0) {
      require(edges.length == 4, "--edges needs four numbers, as in --edges=-90,90,0,360");
      layout.edgesDegrees(edges[0], edges[1], edges[2], edges[3]);
    }
    if (encoding != null) {
      require(size.length == 2 && edges.length > 0, "--raw needs --size COLUMNS,ROWS and --edges");
      layout.encoding(encoding).size(size[0], size[1]);
    }
    if (scale != null) {
      layout.scale(scale);
    }
    if (offset != null) {
      layout.offset(offset);
    }
    return layout;
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
