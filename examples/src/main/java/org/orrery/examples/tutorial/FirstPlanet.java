package org.orrery.examples.tutorial;

import com.jme3.app.SimpleApplication;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.system.AppSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import org.orrery.core.Pose;
import org.orrery.streaming.Detail;
import org.orrery.streaming.scene.ChunkScene;
import org.orrery.streaming.scene.GameLoop;
import org.orrery.streaming.scene.SceneModel;
import org.orrery.terrain.mesh.ChunkMesh;

/** Shows the hike in a window. W walks, and A and D turn. */
public class FirstPlanet extends SimpleApplication {
  private final Hike hike = new Hike();
  private final GameLoop loop = new GameLoop(hike.origin, 1 / 60.0);
  private final Set<String> held = new HashSet<>();

  public static void main(String[] args) {
    AppSettings settings = new AppSettings(true);
    settings.setResolution(1280, 720);
    settings.setGammaCorrection(false); // Orrery's colours are already in sRGB.
    settings.setAudioRenderer(null);
    FirstPlanet app = new FirstPlanet();
    app.setSettings(settings);
    app.start();
  }

  @Override
  public void simpleInitApp() {
    Material paint = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
    paint.setBoolean("UseVertexColor", true);
    rootNode.addLight(
        new DirectionalLight(new Vector3f(1, -1, -1), new ColorRGBA(0.9f, 0.9f, 0.8f, 1)));
    rootNode.addLight(new AmbientLight(new ColorRGBA(0.35f, 0.4f, 0.45f, 1)));
    viewPort.setBackgroundColor(new ColorRGBA(0.55f, 0.72f, 0.9f, 1));
    cam.setFrustumPerspective(60, cam.getAspect(), 0.7f, 200_000);

    ChunkScene<Geometry> scene =
        ChunkScene.builder(
                hike.planet.chunks(),
                key -> models(hike.planet.mesh(key), paint),
                new Jme(rootNode))
            .frame(hike.ground)
            .executor(new ForkJoinPool(2))
            .camera(hike.eyes)
            .horizon(hike.planet::isBelowHorizon)
            .build();
    Detail detail = Detail.screenError(2, cam.getHeight(), Math.toRadians(60));
    scene.streamer().addVolume(hike.eyes, detail.inView(cam.getAspect()));
    loop.add(scene);

    flyCam.setEnabled(false);
    Map.of("W", KeyInput.KEY_W, "A", KeyInput.KEY_A, "D", KeyInput.KEY_D)
        .forEach((name, code) -> inputManager.addMapping(name, new KeyTrigger(code)));
    inputManager.addListener((ActionListener) this::press, "W", "A", "D");
    loop.onMove(seconds -> hike.walk(5 * seconds * key("W"), 90 * seconds * (key("D") - key("A"))));
  }

  @Override
  public void simpleUpdate(float seconds) {
    loop.frame(seconds);
    Jme.aim(cam, loop.view().poseOf(hike.eyes, new Pose()));
  }

  private static List<SceneModel<Geometry>> models(ChunkMesh chunk, Material paint) {
    List<SceneModel<Geometry>> models = new ArrayList<>(List.of(Jme.model(chunk, paint)));
    chunk.water().ifPresent(water -> models.add(Jme.model(water, paint)));
    return models;
  }

  private void press(String name, boolean down, float seconds) {
    if (down) {
      held.add(name);
    } else {
      held.remove(name);
    }
  }

  private int key(String name) {
    return held.contains(name) ? 1 : 0;
  }
}
