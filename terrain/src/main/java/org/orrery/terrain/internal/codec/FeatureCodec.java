package org.orrery.terrain.internal.codec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.elevation.internal.decode.SavedGrid;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.field.Blend;
import org.orrery.terrain.internal.field.Constant;
import org.orrery.terrain.internal.field.Curve;
import org.orrery.terrain.internal.field.Facing;
import org.orrery.terrain.internal.field.FastNoiseLite;
import org.orrery.terrain.internal.field.Fractal;
import org.orrery.terrain.internal.field.GameFunction;
import org.orrery.terrain.internal.field.Kind;
import org.orrery.terrain.internal.field.Levelled;
import org.orrery.terrain.internal.field.MapHeights;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.field.Product;
import org.orrery.terrain.internal.field.Spot;
import org.orrery.terrain.internal.field.Sum;
import org.orrery.terrain.internal.field.Warp;
import org.orrery.terrain.internal.generator.v1.Craters;
import org.orrery.terrain.internal.generator.v1.Eroded;
import org.orrery.terrain.internal.generator.v1.PresetBiomes;
import org.orrery.terrain.internal.generator.v1.World;
import org.orrery.terrain.internal.surface.GameBiomes;

/** Writes and reads features and biome rules inside a saved part. */
public final class FeatureCodec {
  /** Names the bits that features generate. Any change to those bits needs a new version. */
  public static final int GENERATOR_VERSION = 1;

  private static final int GAME_RULES = 0;

  private final PartReader part;
  private final Registry registry;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Grid> grids = new ArrayList<>();

  private FeatureCodec(PartReader part, Registry registry) {
    this.part = part;
    this.registry = registry;
  }

  /** Writes each distinct part of a feature once, after the parts that it uses. */
  public static void write(PartWriter part, Feature feature) {
    Map<Node, Integer> numbers = new HashMap<>();
    List<Node> order = new ArrayList<>();
    list(Node.of(feature), numbers, order);
    part.writeInt(GENERATOR_VERSION);
    part.writeInt(order.size());
    List<MapHeights.Key> maps = new ArrayList<>();
    for (Node node : order) {
      part.writeByte(node.kind().code);
      part.writeInt(node.inputs().size());
      node.inputs().forEach(input -> part.writeInt(Objects.requireNonNull(numbers.get(input))));
      node.settings().forEach(setting -> writeSetting(part, setting, maps));
    }
  }

  public static Feature read(PartReader part, TerrainRegistry registry) throws IOException {
    readVersion(part);
    FeatureCodec codec = new FeatureCodec(part, Registry.of(registry));
    int count =
        Checks.wholeWithin("the feature's number of parts", part.readCount(5), 1, Node.MAX_PARTS);
    for (int i = 0; i < count; i++) {
      codec.nodes.add(codec.readNode());
    }
    return codec.nodes.get(count - 1);
  }

  public static void writeBiomes(PartWriter part, BiomeRules rules) {
    part.writeInt(GENERATOR_VERSION);
    if (rules instanceof PresetBiomes preset) {
      part.writeByte(preset.world().code);
      part.writeDouble(preset.radius());
    } else if (rules instanceof GameBiomes game) {
      part.writeByte(GAME_RULES);
      part.writeString(game.name());
    } else {
      throw new IllegalStateException(
          "these biome rules cannot be saved; make them with BiomeRules.of");
    }
  }

  public static BiomeRules readBiomes(PartReader part, TerrainRegistry registry)
      throws IOException {
    readVersion(part);
    int code = part.readByte();
    if (code == GAME_RULES) {
      return find(
          Registry.of(registry).biomes(), part.readString(), "biome rules", "biomes(rules)");
    }
    for (World world : World.values()) {
      if (world.code == code) {
        return new PresetBiomes(world, part.readDouble());
      }
    }
    throw part.damaged("it holds biome rules of the unknown kind " + code);
  }

  private static void list(Node node, Map<Node, Integer> numbers, List<Node> order) {
    if (!numbers.containsKey(node)) {
      node.inputs().forEach(input -> list(input, numbers, order));
      numbers.put(node, order.size());
      order.add(node);
    }
  }

  private static void writeSetting(PartWriter part, Object setting, List<MapHeights.Key> maps) {
    if (setting instanceof Double value) {
      part.writeDouble(value);
    } else if (setting instanceof Long value) {
      part.writeLong(value);
    } else if (setting instanceof Integer value) {
      part.writeInt(value);
    } else if (setting instanceof Boolean value) {
      part.writeBoolean(value);
    } else if (setting instanceof List<?> values) {
      part.writeInt(values.size());
      values.forEach(value -> writeSetting(part, value, maps));
    } else if (setting instanceof MapHeights.Key map) {
      part.writeInt(maps.indexOf(map));
      if (!maps.contains(map)) {
        maps.add(map);
        SavedGrid.write(map.grid(), part);
      }
    } else {
      String name = ((GameFunction.Named) setting).name();
      if (name.isEmpty()) {
        throw new IllegalStateException(
            "a height function without a name cannot be saved; call name(...) on its builder");
      }
      part.writeString(name);
    }
  }

  /** The refusal of a save from a later generator. */
  public static IOException tooNew(int version, int newest) {
    return new IOException(
        "the saved planet needs generator version "
            + version
            + ", newer than version "
            + newest
            + " that this Orrery has; upgrade Orrery");
  }

  private static void readVersion(PartReader part) throws IOException {
    int version = part.readInt();
    if (version > GENERATOR_VERSION) {
      throw tooNew(version, GENERATOR_VERSION);
    }
    Checks.wholeWithin("the generator version", version, 1, GENERATOR_VERSION);
  }

  private static <T> T find(Map<String, T> known, String name, String what, String call)
      throws IOException {
    T found = known.get(name);
    if (found == null) {
      throw new IOException(
          String.format(
              "the saved planet uses the %s \"%s\", but only %s are registered; read it with TerrainRegistry.builder().%s",
              what, name, known.keySet().stream().sorted().collect(Collectors.toList()), call));
    }
    return found;
  }

  private Node readNode() throws IOException {
    Kind kind = readKind();
    List<Node> in = new ArrayList<>();
    for (int left = part.readCount(Integer.BYTES); left > 0; left--) {
      in.add(
          nodes.get(Checks.wholeWithin("an input's number", part.readInt(), 0, nodes.size() - 1)));
    }
    if (kind != Kind.SUM && in.size() != kind.inputs) {
      throw part.damaged("a feature of the kind " + kind + " has " + in.size() + " inputs");
    }
    return switch (kind) {
      case CONSTANT -> new Constant(number());
      case SUM -> new Sum(in);
      case PRODUCT -> new Product(in.get(0), in.get(1));
      case BLEND -> new Blend(in.get(0), in.get(1), in.get(2));
      case CURVE -> new Curve(in.get(0), numbers());
      case WARP -> new Warp(in.get(0), in.get(1), in.get(2), in.get(3));
      case NOISE, RIDGES ->
          new Fractal(
              kind == Kind.RIDGES, part.readLong(), number(), number(), part.readInt(), number());
      case LEVELLED -> new Levelled(in.get(0), number());
      case CRATERS ->
          new Craters(part.readLong(), number(), number(), number(), number(), number());
      case SPOT -> new Spot(number(), number(), number());
      case FAST_NOISE_LITE ->
          new FastNoiseLite(
              part.readInt(),
              number(),
              number(),
              part.readBoolean(),
              part.readInt(),
              number(),
              number());
      case MAP -> MapHeights.heights(readGrid());
      case MAP_WEIGHT -> MapHeights.weight(readGrid(), number());
      case ERODED -> new Eroded(part.readLong(), part.readInt(), number(), number());
      case FACING -> new Facing(part.readInt());
      case FUNCTION -> readFunction();
    };
  }

  private Kind readKind() throws IOException {
    int code = part.readByte();
    for (Kind kind : Kind.values()) {
      if (kind.code == code) {
        return kind;
      }
    }
    throw part.damaged("it holds a feature of the unknown kind " + code);
  }

  private Node readFunction() throws IOException {
    String name = part.readString();
    HeightFunction function =
        find(registry.functions(), name, "height function", "function(name, function)");
    return new GameFunction(name, function, number(), number(), number(), number());
  }

  private Grid readGrid() throws IOException {
    int earlier = Checks.wholeWithin("a map's number", part.readInt(), -1, grids.size() - 1);
    if (earlier >= 0) {
      return grids.get(earlier);
    }
    Grid grid = SavedGrid.read(part, registry.grids());
    grids.add(grid);
    return grid;
  }

  private double number() throws IOException {
    return part.readDouble();
  }

  private double[] numbers() throws IOException {
    double[] values = new double[part.readCount(Double.BYTES)];
    for (int i = 0; i < values.length; i++) {
      values[i] = number();
    }
    return values;
  }
}
