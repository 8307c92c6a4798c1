package org.orrery.examples.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.utils.ScreenUtils;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Volume;
import org.orrery.streaming.scene.ChunkScene;
import org.orrery.streaming.scene.GameLoop;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/**
 * Glides over a full-size planet in libGDX; the arrow keys steer. Given a file's name, it saves one
 * picture there and exits.
 */
public final class GdxPlanet extends ApplicationAdapter {
  static final float FIELD_OF_VIEW_DEGREES = 55;
  static final int SKY_RGB = 0x8cb8e8;

  private final Glider glider;
  private final @Nullable File picture;
  private final GdxEngine engine = new GdxEngine();
  private final ExecutorService workers = Executors.newFixedThreadPool(2);
  private final PerspectiveCamera camera = new PerspectiveCamera();
  private final Environment light = new Environment();
  private final Color sky = new Color(SKY_RGB << 8 | 0xff);
  private final Pose pose = new Pose();
  private final ChunkScene<GdxEngine.Part> scene;
  private final Volume view;
  private final GameLoop loop;
  private @Nullable ModelBatch batch;

  GdxPlanet(Glider glider, @Nullable File picture) {
    this.glider = glider;
    this.picture = picture;
    Planet planet = glider.planet;
    scene =
        ChunkScene.builder(planet.chunks(), key -> models(planet.mesh(key)), engine)
            .frame(glider.ground)
            .executor(workers)
            .camera(glider.node)
            .horizon(planet::isBelowHorizon)
            .build();
    view = scene.streamer().addVolume(glider.node, Detail.finest(0));
    loop = new GameLoop(glider.origin, 1 / 60.0).add(scene);
    loop.onMove(seconds -> glider.fly(seconds, key(Keys.RIGHT) - key(Keys.LEFT)));

    camera.fieldOfView = FIELD_OF_VIEW_DEGREES;
    camera.near = 20;
    camera.far = 300_000;
    // The origin is upright, so this sun stays in the south-west.
    light.add(new DirectionalLight().set(0.95f, 0.9f, 0.8f, 0.6f, -0.55f, -0.55f));
    light.set(new ColorAttribute(ColorAttribute.AmbientLight, 0.32f, 0.36f, 0.44f, 1));
    light.set(new ColorAttribute(ColorAttribute.Fog, 0.7f, 0.78f, 0.88f, 1));
  }

  public static void main(String[] args) {
    new GdxPlanet(new Glider(), args.length > 0 ? new File(args[0]) : null).open(1280, 720);
  }

  /** Returns when the window has closed. */
  void open(int width, int height) {
    if (System.getProperty("os.name").startsWith("Mac")) {
      // This build of GLFW does without -XstartOnFirstThread.
      System.setProperty("org.lwjgl.glfw.libname", "glfw_async");
    }
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Orrery in libGDX: the arrow keys steer");
    window.setWindowedMode(width, height);
    window.setBackBufferConfig(8, 8, 8, 0, 24, 0, 0);
    window.disableAudio(true);
    try {
      new Lwjgl3Application(this, window);
    } finally {
      workers.shutdown();
    }
  }

  @Override
  public void resize(int width, int height) {
    if (width > 0 && height > 0) {
      double fieldOfView = Math.toRadians(FIELD_OF_VIEW_DEGREES);
      camera.viewportWidth = width;
      camera.viewportHeight = height;
      double aspect = (double) width / height;
      scene.setLens(fieldOfView, aspect);
      view.setDetail(Detail.screenError(2, height, fieldOfView).andFacePixels(16).inView(aspect));
    }
  }

  @Override
  public void render() {
    loop.frame(picture == null ? Gdx.graphics.getDeltaTime() : 0);
    if (picture != null && !scene.streamer().isSettled()) {
      return;
    }
    if (batch == null) {
      batch = new ModelBatch();
    }
    GdxEngine.aim(camera, loop.view().poseOf(glider.node, pose));
    ScreenUtils.clear(sky, true);
    batch.begin(camera);
    engine.draw(batch, light);
    batch.end();
    if (picture != null) {
      save(picture);
      Gdx.app.exit();
    }
  }

  @Override
  public void dispose() {
    scene.close();
    if (batch != null) {
      batch.dispose();
    }
  }

  private static List<SceneModel<GdxEngine.Part>> models(ChunkMesh chunk) {
    List<SceneModel<GdxEngine.Part>> models = new ArrayList<>(List.of(GdxEngine.model(chunk)));
    chunk.water().ifPresent(water -> models.add(GdxEngine.model(water)));
    return models;
  }

  private static int key(int code) {
    return Gdx.input.isKeyPressed(code) ? 1 : 0;
  }

  private static void save(File file) {
    Pixmap pixels =
        Pixmap.createFromFrameBuffer(
            0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    PixmapIO.writePNG(
        Gdx.files.absolute(file.getAbsolutePath()), pixels, Deflater.BEST_SPEED, true);
    pixels.dispose();
  }
}
