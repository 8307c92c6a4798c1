package org.orrery.examples.flight;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.orrery.core.Pose;
import org.orrery.examples.tutorial.Jme;
import org.orrery.spatial.CelestialSphere;
import org.orrery.spatial.SkyBody;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Volume;
import org.orrery.streaming.Volumes;
import org.orrery.streaming.scene.ChunkScene;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/** All that is drawn of one game: planets, trees, vehicles, the sun and the sky. */
final class Scene implements AutoCloseable {
  private static final float FIELD_OF_VIEW_DEGREES = 55;
  private static final float FAR = 1.5e8f;
  private static final int TREE_LEVEL = 15;
  private static final float TREE_RANGE = 800;

  final Game game;
  final Jme engine = new Jme(new Node());

  private final Camera camera;
  private final ExecutorService groundWorkers =
      Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
  private final ExecutorService treeWorker = Executors.newSingleThreadExecutor();
  private final CelestialSphere sphere = new CelestialSphere(FAR);
  private final Volumes volumes = new Volumes();
  private final Volume view;
  private final List<ChunkScene<Geometry>> scenes = new ArrayList<>();
  private final List<Looks> looks = new ArrayList<>();
  private final MovingModels moving;
  private final SkyBody sun;
  private final Geometry sunBall;
  private final Geometry sky;

  Scene(Game game, AssetManager assets, Camera camera) {
    this.game = game;
    this.camera = camera;
    FlightWorld world = game.world;
    view = volumes.add(world.camera(), Detail.finest(0));
    game.loop.add(sphere, world.camera());
    world.globes().forEach(globe -> addGlobe(globe, assets));
    Looks home = looks.get(0);
    addTrees(home.material("Trees"));
    moving = new MovingModels(game, home.material("Prop"));
    engine.root().attachChild(moving.node);
    // A rebuild on the other globe, at the same coordinates, is harmless.
    game.onChange = region -> scenes.forEach(scene -> scene.streamer().invalidate(region));

    sun = sphere.add(world.sun(), FlightWorld.SUN_RADIUS);
    Looks sunLooks = new Looks(assets, sun);
    looks.add(sunLooks);
    sunBall =
        new Geometry(
            "sun", new Sphere(16, 32, (float) FlightWorld.SUN_RADIUS), sunLooks.material("Sun"));
    sky = new Geometry("sky", new Sphere(8, 8, 100), home.material("Sky"));
    sky.getMaterial().getAdditionalRenderState().setFaceCullMode(FaceCullMode.Off);
    sky.setQueueBucket(Bucket.Sky);
    sky.setCullHint(CullHint.Never);
    engine.show(sunBall);
    engine.show(sky);
    fitWindow();
  }

  /** Call it when the window's size has changed. */
  void fitWindow() {
    double fieldOfView = Math.toRadians(FIELD_OF_VIEW_DEGREES);
    int lines = Math.max(1, camera.getHeight());
    float aspect = (float) Math.max(1, camera.getWidth()) / lines;
    camera.setFrustumPerspective(FIELD_OF_VIEW_DEGREES, aspect, 0.2f, FAR);
    scenes.forEach(scene -> scene.setLens(fieldOfView, aspect));
    // Colour is on the vertices, so even flat ground needs triangles that are small on screen.
    view.setDetail(Detail.screenError(2, lines, fieldOfView).andFacePixels(16).inView(aspect));
  }

  /** Places what is not a chunk. Call it after the game loop's frame. */
  void update() {
    Pose eye = game.loop.view().poseOf(game.world.camera(), new Pose());
    Jme.aim(camera, eye);
    engine.place(sky, eye, 1);
    engine.place(sunBall, sun.pose(new Pose()), sun.scale());
    moving.update();
    looks.forEach(look -> look.update(game, sun));
  }

  boolean isSettled() {
    return scenes.stream().allMatch(scene -> scene.streamer().isSettled());
  }

  /** How many chunks of the planet's ground are active. */
  int chunkCount() {
    return scenes.get(0).streamer().activeCount();
  }

  @Override
  public void close() {
    scenes.forEach(ChunkScene::close);
    groundWorkers.shutdown();
    treeWorker.shutdown();
    engine.root().removeFromParent();
  }

  private void addGlobe(Globe globe, AssetManager assets) {
    Planet planet = globe.planet();
    SkyBody body = sphere.add(globe.ground(), 1.02 * planet.radius());
    Looks look = new Looks(assets, body);
    looks.add(look);
    Material ground = look.material(planet.hasSea() ? "Wet" : "Dry");
    Material water = look.material("Water");
    TriangleMesh distant = planet.distantMesh(planet.hasSea() ? 6 : 5); // Coasts need more.
    add(
        ChunkScene.builder(planet.chunks(), key -> models(planet.mesh(key), ground, water), engine)
            .executor(groundWorkers)
            .distantBeyond(6 * planet.radius(), model(distant, ground).model(), body)
            .streamer(settings -> settings.volumes(volumes)),
        globe);
  }

  private void addTrees(Material material) {
    material.setFloat("TreeRange", TREE_RANGE);
    Globe earth = game.world.earth();
    add(
            ChunkScene.builder(
                    earth.planet().chunks(),
                    key -> TreeModels.of(game.forest.in(key), material),
                    engine)
                .executor(treeWorker),
            earth)
        .streamer()
        .addVolume(game.world.camera(), Detail.level(TREE_LEVEL, TREE_RANGE));
  }

  private ChunkScene<Geometry> add(ChunkScene.Builder<Geometry> builder, Globe globe) {
    ChunkScene<Geometry> scene =
        builder
            .frame(globe.ground())
            .camera(game.world.camera())
            .horizon(globe.planet()::isBelowHorizon)
            .build();
    scenes.add(scene);
    game.loop.add(scene);
    return scene;
  }

  private static List<SceneModel<Geometry>> models(ChunkMesh chunk, Material land, Material water) {
    List<SceneModel<Geometry>> models = new ArrayList<>(List.of(model(chunk, land)));
    chunk.water().ifPresent(mesh -> models.add(model(mesh, water)));
    return models;
  }

  /** A mesh with the further attributes that this example's shader reads. */
  private static SceneModel<Geometry> model(TriangleMesh source, Material material) {
    SceneModel<Geometry> model = Jme.model(source, material);
    Mesh mesh = model.model().getMesh();
    mesh.setBuffer(VertexBuffer.Type.TexCoord, 1, source.waterDepths());
    mesh.setBuffer(VertexBuffer.Type.TexCoord3, 3, source.flows());
    mesh.setBuffer(VertexBuffer.Type.TexCoord4, 4, source.blendWeights());
    return model;
  }
}
