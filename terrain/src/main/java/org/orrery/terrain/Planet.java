package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.core.Surface;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v1.Preset;
import org.orrery.terrain.internal.generator.v2.Style;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.lod.Chunks;
import org.orrery.terrain.internal.mesh.Mesher;
import org.orrery.terrain.internal.mesh.SeamlessMeshes;
import org.orrery.terrain.internal.query.PlanetSurface;
import org.orrery.terrain.internal.query.Probe;
import org.orrery.terrain.internal.query.Raycaster;
import org.orrery.terrain.internal.surface.Sample;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.DistantMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/**
 * A world's ground: a radius, the features that shape it, perhaps a sea, and the edits made to it.
 * It gives meshes to draw and answers questions about the ground, and the answers are those of the
 * finest mesh whether or not any chunk is loaded.
 *
 * <p>Everything is in metres in the planet's own frame: the origin at its centre, +Y north and +X
 * at longitude 0. Heights are measured from {@link #radius}. A direction may have any length but
 * zero, so a point will do for one. Ground under water is the sea floor.
 *
 * <p>Safe from any thread, also while it is edited: each call sees one consistent set of edits. The
 * queries that give a number or a biome or fill a {@code dest} allocate nothing once each thread
 * has made its first, except those that take or give degrees.
 */
public final class Planet {
  private final Settings settings;
  private final Pool<Probe> probes;
  private final Edits edits;
  private final Chunks chunks;
  private final Surface surface;

  private volatile @Nullable Mesher mesher;

  Planet(Settings settings) {
    this.settings = settings;
    probes = new Pool<>(() -> new Probe(settings));
    edits = new Edits(Ground.of(settings), probes);

    surface = new PlanetSurface(edits::ground, probes);
    chunks = new Chunks(settings, edits::ground);
  }

  /** Starts a planet with a radius from 100 m to 1e8 m, which is smooth and dry until told more. */
  public static PlanetBuilder builder(double radius) {
    return new PlanetBuilder(radius);
  }

  /**
   * Starts a living planet with a climate: plates, mountain ranges, rivers that run to the sea,
   * lakes and a dozen biomes. Its radius is Earth's, 6,371 km, unless set.
   *
   * <p>Building a planet with a climate is instant. The first mesh or query then lays out the whole
   * planet, which takes a second or two, so make that call on a worker thread.
   */
  public static PlanetBuilder temperate(long seed) {
    return new PlanetBuilder(Style.TEMPERATE, seed, 6_371_000, 0.68);
  }

  /** Starts a dry planet of dunes, canyons and volcanoes. Its radius is Mars's unless set. */
  public static PlanetBuilder desert(long seed) {
    return new PlanetBuilder(Style.DESERT, seed, 3_389_500, 0);
  }

  /** Starts an airless world of craters. Its radius is the Moon's unless set. */
  public static PlanetBuilder barren(long seed) {
    return new PlanetBuilder(Style.BARREN, seed, 1_737_400, 0);
  }

  /** Starts a world of ridged and cracked ice. Its radius is Europa's, 1,560.8 km, unless set. */
  public static PlanetBuilder icy(long seed) {
    return new PlanetBuilder(Style.ICY, seed, 1_560_800, 0);
  }

  /**
   * Starts the planet for a generated body, from the universe's name for its type: "temperate",
   * "desert", "barren" or "icy". It is empty for a type that has no ground, such as a star or a
   * giant.
   */
  public static Optional<PlanetBuilder> ofType(String type, long seed, double radius) {
    PlanetBuilder builder =
        switch (type) {
          case "temperate" -> temperate(seed);
          case "desert" -> desert(seed);
          case "barren" -> barren(seed);
          case "icy" -> icy(seed);
          default -> null;
        };
    return Optional.ofNullable(builder).map(found -> found.radius(radius));
  }

  /** A planet of Earth's radius, 6,371 km, with oceans, continents, plains and mountain ranges. */
  public static Planet earthLike(long seed) {
    return earthLike(seed, 6_371_000);
  }

  /** An Earth-like planet of any radius. */
  public static Planet earthLike(long seed, double radius) {
    return builder(radius).preset(Preset.earthLike(seed, radius)).build();
  }

  /** A cratered world of the Moon's radius, 1,737.4 km. */
  public static Planet moonLike(long seed) {
    return moonLike(seed, 1_737_400);
  }

  /** A Moon-like world of any radius. */
  public static Planet moonLike(long seed, double radius) {
    return builder(radius).preset(Preset.moonLike(seed, radius)).build();
  }

  /** A desert world of Mars's radius, 3,389.5 km. */
  public static Planet marsLike(long seed) {
    return marsLike(seed, 3_389_500);
  }

  /** A Mars-like world of any radius. */
  public static Planet marsLike(long seed, double radius) {
    return builder(radius).preset(Preset.marsLike(seed, radius)).build();
  }

  /** Reads a planet that has only built-in features and biome rules. */
  public static Planet readFrom(InputStream in) throws IOException {
    return readFrom(in, TerrainRegistry.empty());
  }

  /**
   * Reads exactly the bytes that {@link #writeTo} wrote, and leaves the stream open. The planet
   * gives the same bits as the one that was saved.
   *
   * @param registry the game's own functions and biome rules, by the names that the save holds
   * @throws IOException also if the bytes are damaged or of a newer format, if a name is unknown,
   *     or if an elevation file is missing or has changed
   */
  public static Planet readFrom(InputStream in, TerrainRegistry registry) throws IOException {
    return PlanetCodec.read(in, registry);
  }

  /**
   * Writes the settings, features and edits, checksummed, and leaves the stream open. Generated
   * ground is never written. It fails before writing anything if a game's function has no name.
   */
  public void writeTo(OutputStream out) throws IOException {
    PlanetCodec.write(settings, edits, out);
  }

  /**
   * A builder that holds this planet's settings and features, but <em>none of its edits</em>: to
   * keep them, add each of {@code edits().since(0)} to the new planet.
   */
  public PlanetBuilder toBuilder() {
    return new PlanetBuilder(settings);
  }

  /** The radius that heights are measured from. */
  public double radius() {
    return settings.radius();
  }

  /**
   * Whether there is a sea. It covers all ground below {@link #seaLevel}, except, on a planet with
   * a climate, what it cannot reach. Ground exactly at that level is dry.
   */
  public boolean hasSea() {
    return settings.hasSea();
  }

  /** The height of the sea's surface; 0 if there is no sea. */
  public double seaLevel() {
    return settings.seaLevel();
  }

  /** The rules that pick biomes, and the list that meshes' biome indices refer to. */
  public BiomeRules biomeRules() {
    return settings.biomes();
  }

  /** How many segments a chunk's mesh has along each edge. */
  public int resolution() {
    return settings.resolution();
  }

  /** The level of the finest chunks, whose triangles are the ground. */
  public int finestLevel() {
    return settings.finestLevel();
  }

  /** A height that no ground is below, edits included. The lowest ground may be well above it. */
  public double lowest() {
    return edits.ground().lowest();
  }

  /** A height that no ground is above, edits included. The highest ground may be well below it. */
  public double highest() {
    return edits.ground().highest();
  }

  /** The changes made to the ground, and the means to make more. */
  public Edits edits() {
    return edits;
  }

  /** The chunks as a tree for a streamer. Its keys are icosphere keys down to the finest level. */
  public ChunkTree chunks() {
    return chunks;
  }

  /** The ground for a body to land on or crash into: pass it to {@code Body.setSurface}. */
  public Surface surface() {
    return surface;
  }

  /** Makes the mesh of a chunk, from the faces of the icosphere down to {@link #finestLevel}. */
  public ChunkMesh mesh(long key) {
    Mesher made = mesher;
    if (made == null) {
      made = new Mesher(edits.ground());
      mesher = made;
    }
    return made.mesh(edits.ground(), chunks.check(key));
  }

  /**
   * Makes one closed mesh of the whole planet, sea included, with a triangle for each icosphere
   * cell of a level from 0 to 9. Level 6 has 40,962 vertices and is the last to fit 16-bit indices.
   */
  public DistantMesh distantMesh(int level) {
    return SeamlessMeshes.distant(edits.ground(), level);
  }

  /**
   * Makes a mesh for a physics engine: the finest triangles within a distance of the ground under a
   * point, with shared vertices and no skirts. Its origin is that spot on the ground.
   *
   * @param radius metres along the ground, up to 500 times the finest vertex spacing
   */
  public TriangleMesh collisionMesh(Vector3dc point, double radius) {
    Ground ground = edits.ground();
    Probe probe = probes.take();
    Vector3d centre = probe.moveTo(ground, point).point(new Vector3d());
    probes.give(probe);
    return SeamlessMeshes.collision(ground, centre, radius);
  }

  /**
   * The height of the smooth function that vertices sample. To stand on the triangles between them,
   * use {@link #groundRadius}.
   */
  public double heightAt(Vector3dc direction) {
    double length = Checks.direction("direction", direction);
    double x = direction.x() / length;
    double y = direction.y() / length;
    double z = direction.z() / length;
    Probe probe = probes.take();
    double height = probe.sampler().height(edits.ground(), x, y, z);
    probes.give(probe);
    return height;
  }

  /** {@link #heightAt} a latitude from -90 to 90 and any east longitude. */
  public double heightAtDegrees(double latitude, double longitude) {
    Probe probe = probes.take();
    double height = probe.heightAtDegrees(edits.ground(), latitude, longitude);
    probes.give(probe);
    return height;
  }

  /** The distance from the centre to the finest mesh, along a direction. */
  public double groundRadius(Vector3dc direction) {
    Probe probe = probe(direction);
    double radius = probe.radius();
    probes.give(probe);
    return radius;
  }

  /** The point on the finest mesh along a direction. */
  public Vector3d groundPoint(Vector3dc direction, Vector3d dest) {
    Probe probe = probe(direction);
    probe.point(dest);
    probes.give(probe);
    return dest;
  }

  /** The unit normal of the finest mesh's triangle along a direction. */
  public Vector3d groundNormal(Vector3dc direction, Vector3d dest) {
    Probe probe = probe(direction);
    probe.normal(dest);
    probes.give(probe);
    return dest;
  }

  /** The biome of the finest mesh's ground along a direction. */
  public Biome biomeAt(Vector3dc direction) {
    Probe probe = probe(direction);
    Biome biome = probe.biome();
    probes.give(probe);
    return biome;
  }

  /** The metres of sea, lake or river over the ground along a direction; 0 where it is dry. */
  public double waterDepth(Vector3dc direction) {
    Probe probe = probe(direction);
    double depth = probe.waterDepth();
    probes.give(probe);
    return depth;
  }

  /**
   * The nearest place in the middle of a river, within so many metres along the ground. Only
   * planets with a climate have rivers, and on measured ground only if that is a coarse map of the
   * whole planet.
   */
  public Optional<RiverPoint> nearestRiver(Vector3dc direction, double within) {
    double length = Checks.direction("direction", direction);
    if (!(within >= 0)) {
      throw Checks.bad("the distance to search", within, "0 or more metres");
    }
    WorldPlan plan = settings.plan();
    if (plan == null) {
      return Optional.empty();
    }
    double x = direction.x() / length;
    double y = direction.y() / length;
    double z = direction.z() / length;
    return RiverPoint.of(
        plan, plan.landscape().nearestRiver(x, y, z, Math.min(within, Math.PI * radius())));
  }

  /** Fills a sample with everything about the ground along a direction: water, climate, biome. */
  public SurfaceSample surfaceAt(Vector3dc direction, SurfaceSample dest) {
    Sample sample = Sample.of(dest);
    Probe probe = probe(direction);
    probe.surface(sample);
    probes.give(probe);
    return dest;
  }

  /**
   * {@link #groundRadius} for many directions, on one version of the edits and faster than one by
   * one. It is fastest when each direction is near the one before.
   *
   * @param directions an x, y and z for each
   * @param dest receives a radius for each, and is returned
   */
  public double[] groundRadii(double[] directions, double[] dest) {
    Probe probe = probes.take();
    probe.batch().radii(edits.ground(), directions, dest);
    probes.give(probe);
    return dest;
  }

  /**
   * {@link #surfaceAt} for many directions, on one version of the edits.
   *
   * @param directions an x, y and z for each
   * @param action gets each sample in turn, with its direction's number; the sample is reused
   */
  public void forEachSurface(double[] directions, ObjIntConsumer<SurfaceSample> action) {
    Probe probe = probes.take();
    probe.batch().surfaces(edits.ground(), directions, action);
    probes.give(probe);
  }

  /**
   * Finds where a ray first meets the finest mesh. It passes through water and holes. A ray that
   * starts under the ground hits at once, at distance 0, unless it leaves by a hole.
   *
   * @param range the most metres to look along the ray; may be infinite
   * @param dest receives the hit, or is emptied if there is none
   * @return whether there is a hit
   */
  public boolean raycast(Vector3dc from, Vector3dc direction, double range, RayHit dest) {
    Probe probe = probes.take();
    Raycaster ray = probe.raycaster();
    boolean hit = ray.cast(edits.ground(), from, direction, range);
    dest.set(hit ? ray : null);
    probes.give(probe);
    return hit;
  }

  /**
   * Whether all of a ball is hidden from an eye by the planet's bulk, so that it need not be drawn.
   * For a chunk, pass its origin and bounding radius. It never hides what could be seen: the bulk
   * is a sphere under the lowest ground, and an eye inside that sphere sees everything.
   */
  public boolean isBelowHorizon(Vector3dc eye, Vector3dc centre, double radius) {
    return Horizon.hides(edits.ground().floorRadius(), eye, centre, radius);
  }

  /**
   * The pose of something upright over the ground: +Y points away from the centre and -Z along the
   * heading. At a pole, north is the way that the given longitude runs on over it.
   *
   * @param heading degrees clockwise from north, so 90 is east
   * @param heightAboveGround metres above the finest mesh
   */
  public Pose uprightPoseAtDegrees(
      double latitude, double longitude, double heading, double heightAboveGround, Pose dest) {
    Vector3d up = LatLon.directionAtDegrees(latitude, longitude, new Vector3d());
    double radius = groundRadius(up) + Checks.finite("heightAboveGround", heightAboveGround);
    return Place.upright(up, longitude, Checks.finite("heading", heading), radius, dest);
  }

  /**
   * Stands a pose upright over the ground, keeping its place on the map and its heading.
   *
   * @param pose anywhere but at the very centre; may be the same object as {@code dest}
   * @param heightAboveGround metres above the finest mesh
   */
  public Pose uprightPose(Pose pose, double heightAboveGround, Pose dest) {
    Place place = placeOf(pose);
    return uprightPoseAtDegrees(
        place.latitudeDegrees(),
        place.longitudeDegrees(),
        place.headingDegrees(),
        heightAboveGround,
        dest);
  }

  /** The inverse of {@link #uprightPoseAtDegrees}, for any pose that is not at the very centre. */
  public Place placeOf(Pose pose) {
    return new Place(pose, groundRadius(pose.translation(new Vector3d())));
  }

  /** {@link #findSpawn(long, double, double)} with a clearing of 5 m and a slope of 0.15 rad. */
  public Optional<Vector3d> findSpawn(long seed) {
    return findSpawn(seed, 5, 0.15);
  }

  /**
   * Finds a point on dry, level ground: the same one for the same seed, planet and edits. It tries
   * 20,000 places, and gives nothing if none will do. On a planet with a climate it looks for a
   * view: a river's bank, with hills and several biomes within 2 km.
   *
   * @param clearing metres around the point within which 16 more samples must be dry and level too
   * @param maxSlope radians from level
   */
  public Optional<Vector3d> findSpawn(long seed, double clearing, double maxSlope) {
    Probe probe = probes.take();
    Optional<Vector3d> spawn = new SpawnSearch(edits.ground(), probe, clearing, maxSlope).run(seed);
    probes.give(probe);
    return spawn;
  }

  /**
   * Finds the first of the places that {@link #findSpawn(long)} tries which is dry, level and meets
   * a condition. The condition is given each point on the ground, and may ask the planet about it.
   */
  public Optional<Vector3d> findSpawn(long seed, Predicate<? super Vector3dc> condition) {
    return findSpawn(seed, 5, 0.15, condition);
  }

  Optional<Vector3d> findSpawn(
      long seed, double clearing, double maxSlope, Predicate<? super Vector3dc> condition) {
    Probe probe = probes.take();
    Optional<Vector3d> spawn =
        new SpawnSearch(edits.ground(), probe, clearing, maxSlope).run(seed, condition);
    probes.give(probe);
    return spawn;
  }

  /**
   * The places in one chunk that a rule gives a tree, a rock or the like, with the same levels and
   * costs as {@link #scatter(long, long, double)}.
   */
  public List<ScatterPoint> scatter(long key, ScatterRule rule) {
    Probe probe = probes.take();
    List<ScatterPoint> points = new Scatter(edits.ground(), probe, rule).within(chunks.check(key));
    probes.give(probe);
    return points;
  }

  /**
   * Seeded places for trees, rocks and the like in one chunk, on the finest mesh, under water too.
   * A point keeps its id and place at every level. A chunk gives at most 4,096: one too coarse for
   * that gives an even share of its descendants' points. Each point costs a ground query.
   *
   * @param seed one for each kind of thing
   * @param spacing there is about one point for each square of this many metres
   */
  public List<ScatterPoint> scatter(long key, long seed, double spacing) {
    Probe probe = probes.take();
    List<ScatterPoint> points =
        new Scatter(edits.ground(), probe, seed, spacing).within(chunks.check(key));
    probes.give(probe);
    return points;
  }

  @Override
  public String toString() {
    return "Planet[radius " + radius() + " m, " + edits.size() + " edits]";
  }

  private Probe probe(Vector3dc direction) {
    return probes.take().moveTo(edits.ground(), direction);
  }
}
