package org.orrery.examples.flight;

import com.jme3.bullet.objects.VehicleWheel;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.examples.tutorial.Jme;
import org.orrery.spatial.Spatial;

/** The models that ride on nodes: the lander, the car and felled trees. */
final class MovingModels {
  final Node node = new Node();

  private final Game game;
  private final Material material;
  private final Jme engine = new Jme(node);
  private final Jme vehicles = new Jme(new Node());
  private final Geometry lander;
  private final Geometry car;
  private final List<Geometry> wheels = new ArrayList<>();
  private final List<Geometry> logs = new ArrayList<>();

  MovingModels(Game game, Material material) {
    this.game = game;
    this.material = material;
    node.attachChild(vehicles.root());
    lander = shown(vehicles, Props.lander());
    car = shown(vehicles, Props.car());
    for (int i = 0; i < game.player.car.body.getNumWheels(); i++) {
      wheels.add(shown(vehicles, Props.wheel()));
    }
  }

  void update() {
    // In flight the player is in the lander, which carries the car.
    vehicles.root().setCullHint(game.player.mode().isAloft() ? CullHint.Always : CullHint.Inherit);
    place(lander, game.world.lander(), new Pose(), 1);
    place(car, game.world.car(), new Pose(), 1);
    for (int i = 0; game.player.car.body.isInWorld() && i < wheels.size(); i++) {
      VehicleWheel wheel = game.player.car.body.getWheel(i);
      Vector3d hub = new Vector3d(wheel.getLocation(null).toArray(null));
      hub.y -= wheel.getSuspensionLength();
      Quaterniond turn =
          new Quaterniond()
              .rotateY(wheel.getSteerAngle())
              .rotateX(-wheel.getRotationAngle())
              .rotateZ(Math.PI / 2);
      place(wheels.get(i), game.world.car(), Pose.of(hub, turn), 1);
    }
    for (int i = 0; i < game.logs.size(); i++) {
      Game.Log log = game.logs.get(i);
      if (i == logs.size()) {
        logs.add(shown(engine, Props.tree(log.conifer())));
      }
      place(logs.get(i), log.node(), Pose.at(0, -log.height() / 2, 0), log.height());
    }
  }

  private Geometry shown(Jme under, Mesh mesh) {
    Geometry model = new Geometry("prop", mesh, material);
    under.show(model);
    return model;
  }

  private void place(Geometry model, Spatial on, Pose offset, double scale) {
    engine.place(model, game.loop.view().poseOf(on, new Pose()).compose(offset, offset), scale);
  }
}
