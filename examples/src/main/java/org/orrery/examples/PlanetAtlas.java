package org.orrery.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.orrery.examples.atlas.Area;
import org.orrery.examples.atlas.ClimateMap;
import org.orrery.examples.atlas.ContactSheet;
import org.orrery.examples.atlas.ContactSheet.Range;
import org.orrery.examples.atlas.GlbModel;
import org.orrery.examples.atlas.GlobePicture;
import org.orrery.examples.atlas.Preset;
import org.orrery.examples.atlas.RiverMap;
import org.orrery.examples.atlas.ShadedMap;
import org.orrery.examples.atlas.Surface;
import org.orrery.examples.render.Picture;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.ElevationSet;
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
    description = "Writes maps, a globe picture and a glTF model of a preset or of elevation data.")
public final class PlanetAtlas implements Callable<Integer> {
  /** The file that tells a baked set from a folder of elevation files. */
  private static final String SET_INDEX = "manifest";

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "An elevation file, a folder of them or a baked set, in place of generated heights.")
  private @Nullable Path file;

  @Option(
      names = "--preset",
      description =
          "${COMPLETION-CANDIDATES} (default ${DEFAULT-VALUE}). With a file it gives the radius, sea and colours.")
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

  @Option(names = "--rivers", description = "Also writes rivers.png.")
  private boolean rivers;

  @Option(names = "--climate", description = "Also writes climate.png: temperature over rainfall.")
  private boolean climate;

  @Option(names = "--spawns", description = "Also writes spawns.png: the views at twelve spawns.")
  private boolean spawns;

  @Option(
      names = "--mountains",
      arity = "0..*",
      paramLabel = "REAL",
      description = "Also writes mountains.png: this planet's, then those of each elevation file.")
  private @Nullable List<Path> mountains;

  private final List<ElevationSet> openSets = new ArrayList<>();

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
    boolean hasClimate = preset.hasClimate() || (file != null && Files.isDirectory(file));
    require(
        hasClimate || !(rivers || climate),
        "this preset has no rivers or climate; pass --preset temperate, desert, barren or icy");
    Files.createDirectories(out);
    try {
      write(ground(hasClimate), hasClimate);
    } finally {
      openSets.forEach(ElevationSet::close);
    }
    return 0;
  }

  private Range ground(boolean hasClimate) throws IOException {
    if (file == null) {
      return new Range(preset.generated(seed), Area.WHOLE);
    }
    if (hasClimate) {
      return measured(file, layout());
    }
    ElevationMap map = layout().read(file);
    System.out.printf(
        "%s%nHighest %s, lowest %s, %,d voids filled%n",
        map, map.highestPoint(), map.lowestPoint(), map.voidCount());
    return new Range(
        preset.measured(map),
        new Area(map.southDegrees(), map.northDegrees(), map.westDegrees(), map.eastDegrees()));
  }

  /**
   * The preset with the ground of a baked set, or of files that are first baked into the output.
   */
  private Range measured(Path source, ElevationMap.Builder layout) throws IOException {
    Path baked = source;
    if (!Files.exists(source.resolve(SET_INDEX))) {
      baked = out.resolve("ground-" + openSets.size() + ".dem");
      bake(ElevationSet.baker().add(source, layout), baked);
    }
    ElevationSet set = ElevationSet.open(baked);
    openSets.add(set);
    System.out.println(set);
    return new Range(
        preset.measured(set, seed),
        new Area(set.southDegrees(), set.northDegrees(), set.westDegrees(), set.eastDegrees()));
  }

  private static void bake(ElevationSet.Baker baker, Path set) throws IOException {
    try (ProgressBar bar =
        new ProgressBarBuilder()
            .setTaskName("Baking")
            .setInitialMax(100)
            .setStyle(ProgressBarStyle.ASCII)
            .build()) {
      baker
          .executor(ForkJoinPool.commonPool())
          .onProgress(share -> bar.stepTo((long) (100 * share)))
          .bakeTo(set);
    }
  }

  private void write(Range ground, boolean hasClimate) throws IOException {
    Surface surface = Surface.of(ground.planet(), ground.area(), detail);
    save(ShadedMap.draw(surface, pixels, hasClimate), "map.png");
    save(GlobePicture.draw(surface, preset, pixels), "globe.png");
    GlbModel.write(surface, out.resolve("planet.glb"));
    System.out.println("Wrote " + out.resolve("planet.glb"));
    if (rivers) {
      save(RiverMap.draw(surface, pixels), "rivers.png");
    }
    if (climate) {
      save(ClimateMap.draw(surface, pixels), "climate.png");
    }
    if (spawns) {
      save(ContactSheet.spawns(ground.planet(), preset.air(), pixels), "spawns.png");
    }
    if (mountains != null) {
      List<Range> ranges = new ArrayList<>(List.of(ground));
      for (Path real : mountains) {
        ranges.add(measured(real, ElevationMap.builder()));
      }
      save(ContactSheet.mountains(ranges, preset.air(), pixels), "mountains.png");
    }
  }

  private void save(Picture picture, String name) throws IOException {
    picture.save(out.resolve(name));
    System.out.println("Wrote " + out.resolve(name));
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
