package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.standard.ToyGenerator;

/** Random play, checked after each step against the wanted bodies worked out from plans alone. */
class UniverseModelTest {
  private static final UniverseGenerator TOY = new ToyGenerator();

  private record Eye(Viewer viewer, double leastAngle, boolean sparse) {}

  private final List<Eye> eyes = new ArrayList<>();
  private final List<Spatial> ships = new ArrayList<>();
  private final Set<GeneratedBody> announced = new HashSet<>();
  private SpatialHierarchy world;
  private Universe universe;
  private Random random;

  @Property(seed = "5", tries = 150)
  void whatExistsIsWhatIsWanted(@ForAll long seed, @ForAll boolean lingers) throws IOException {
    random = new Random(seed);
    world = new SpatialHierarchy();
    ships.clear();
    double hysteresis = lingers ? 0.3 : 0;
    int ration = 1 + random.nextInt(30);
    Universe.Builder builder = Universe.builder(seed).generator(TOY).hysteresis(hysteresis);
    start(builder.maxBodiesPerUpdate(ration).build(world));
    for (int step = 0; step < 60; step++) {
      act();
      ships.removeIf(Spatial::isRemoved);
      eyes.removeIf(eye -> eye.viewer().isRemoved());
      Set<Address> before = Universes.live(universe);
      universe.update();
      Set<Address> after = Universes.live(universe);
      assertThat(after.stream().filter(a -> !before.contains(a)).count()).isLessThan(ration + 5);
      assertThat(before.stream().filter(a -> !after.contains(a)).count()).isLessThan(ration + 1);
      assertThat(announced).hasSize(universe.bodyCount()).hasSameSizeAs(after);
      if (random.nextBoolean()) { // Otherwise the next step interrupts unfinished work.
        Universes.settle(universe);
        Set<Address> live = Universes.live(universe);
        assertThat(live.containsAll(wanted(1))).as("all that is wanted exists").isTrue();
        assertThat(wanted(1 + hysteresis).containsAll(live)).as("nothing else does").isTrue();
      }
    }
    ships.stream().filter(ship -> !ship.isRemoved()).forEach(world::remove);
    universe.close();
    assertThat(announced).isEmpty();
    assertThat(world.size()).isZero();
  }

  @Property(seed = "5", tries = 60)
  void atTheLimitTheNearestBodiesAreOpenAndNothingChurns(
      @ForAll long seed, @ForAll boolean sparse) {
    random = new Random(seed);
    world = new SpatialHierarchy();
    start(Universe.builder(seed).generator(TOY).maxBodies(60).maxBodiesPerUpdate(8).build(world));
    Focus focus = universe.addFocus(Address.ROOT, sparse ? 300 : 1e4);
    focus.setSparse(sparse);
    for (int jump = 0; jump < 8; jump++) {
      focus.moveTo(anyAddress());
      Universes.settle(universe);
      assertThat(universe.bodyCount()).isLessThan(60 + 5 + 4); // One family, and the focus's line.
      Set<Address> settled = Universes.live(universe);
      universe.update();
      assertThat(Universes.live(universe)).isEqualTo(settled);
      List<Double> closedGaps = new ArrayList<>();
      List<Double> openGaps = new ArrayList<>();
      focus.forEachVisible(
          (body, pose, opened) ->
              (opened ? openGaps : closedGaps)
                  .add(Math.max(0, pose.distance() / body.plan().reach() - 1)));
      for (double closed : closedGaps) {
        assertThat(openGaps).allMatch(open -> open <= 1.25 * closed + 1e-9);
      }
      assertThat(universe.shortfall()).isEqualTo(closedGaps.size());
    }
  }

  @Property(seed = "5", tries = 60)
  void atTheLimitSeveralViewersSettleAndEachHasTheBodiesAroundIt(@ForAll long seed) {
    random = new Random(seed);
    world = new SpatialHierarchy();
    start(Universe.builder(seed).generator(TOY).maxBodies(150).maxBodiesPerUpdate(8).build(world));
    List<Focus> foci = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      foci.add(universe.addFocus(Address.ROOT, random.nextBoolean() ? 300 : 1e4));
      foci.get(i).setSparse(random.nextBoolean());
    }
    for (int jump = 0; jump < 8; jump++) {
      foci.get(random.nextInt(3)).moveTo(anyAddress());
      Universes.settle(universe);
      Set<Address> settled = Universes.live(universe);
      universe.update();
      assertThat(Universes.live(universe)).isEqualTo(settled);
      Set<Address> closed = new HashSet<>();
      for (Focus focus : foci) {
        focus.forEachVisible(
            (body, pose, opened) -> {
              if (!opened) {
                assertThat(pose.distance()).isGreaterThan(body.plan().reach());
                closed.add(body.address());
              }
            });
      }
      assertThat(universe.shortfall()).isEqualTo(closed.size());
    }
  }

  private void start(Universe started) {
    universe = started;
    eyes.clear();
    announced.clear();
    universe.onCreated(
        body -> {
          assertThat(body.parent() == null || announced.contains(body.parent())).isTrue();
          assertThat(announced.add(body)).isTrue();
        });
    universe.onReleased(body -> assertThat(announced.remove(body)).isTrue());
  }

  private void act() throws IOException {
    Spatial ship = ships.isEmpty() ? null : ships.get(random.nextInt(ships.size()));
    Viewer eye = eyes.isEmpty() ? null : eyes.get(random.nextInt(eyes.size())).viewer();
    int action = random.nextInt(17);
    if (action == 0 || ship == null) {
      ships.add(world.create("Ship", universe.body(anyAddress()).frame(), Pose.at(1, 2, 3)));
    } else if (action <= 2 || eye == null) {
      double radius = 150 * random.nextDouble();
      Viewer added =
          action == 1 ? universe.addFocus(anyAddress(), radius) : universe.addViewer(ship, radius);
      eyes.add(configure(added));
    } else {
      switch (action) {
        case 3 -> world.remove(ship);
        case 4 -> eye.remove();
        case 5 -> eye.setRadius(random.nextInt(3) * 100 * random.nextDouble());
        case 6 -> world.reparent(ship, universe.body(anyAddress()).frame());
        case 7 -> world.remove(universe.body(Address.ROOT.child(0).child(1)).frame());
        case 8 -> {
          if (eye instanceof Focus focus) {
            focus.moveTo(anyAddress());
          } else if (random.nextInt(3) == 0) {
            saveAndLoad();
          }
        }
        case 9, 10, 11 -> ship.translate(Math.pow(5 * random.nextGaussian(), 3), 1, 0);
        case 12 -> eyes.replaceAll(old -> old.viewer() == eye ? configure(eye) : old);
        default -> world.advanceTo(world.time().plus(Math.pow(random.nextGaussian(), 3)));
      }
    }
  }

  private Eye configure(Viewer viewer) {
    Eye eye = new Eye(viewer, random.nextInt(3), random.nextBoolean());
    viewer.setLeastAngle(eye.leastAngle());
    viewer.setSparse(eye.sparse());
    return eye;
  }

  private void saveAndLoad() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.writeTo(out);
    universe.writeTo(out);
    ByteArrayInputStream in = new ByteArrayInputStream(out.toByteArray());
    world = SpatialHierarchy.readFrom(in);
    ships.replaceAll(ship -> world.get(ship.id()));
    start(Universe.readFrom(in, world, TOY));
  }

  private Address anyAddress() {
    Address address = Address.ROOT;
    for (int depth = random.nextInt(5); depth > 0; depth--) {
      address = address.child(random.nextInt(TOY.children(universe.plan(address)).size()));
    }
    return address;
  }

  private Set<Address> wanted(double margin) {
    Set<Address> wanted = new HashSet<>(Set.of(Address.ROOT));
    List<Spatial> holders = new ArrayList<>(ships);
    for (Eye eye : eyes) {
      holders.add(eye.viewer().node());
      Pose seen = world.aRelativeToB(eye.viewer().node(), universe.root().frame());
      open(
          eye,
          seen.translation(new Vector3d()),
          universe.root().plan(),
          Address.ROOT,
          margin,
          wanted);
    }
    for (Spatial holder : holders) {
      for (Spatial node = holder; node.parent() != null; node = node.parent()) {
        if (node.generatedKey() != null) {
          wanted.add(Address.parse(node.generatedKey()));
        }
      }
    }
    return wanted;
  }

  private void open(
      Eye eye,
      Vector3d offset,
      BodyPlan plan,
      Address address,
      double margin,
      Set<Address> wanted) {
    double gap = offset.length() / margin - plan.reach();
    if (gap <= eye.viewer().radius() && gap * eye.leastAngle() <= plan.reach()) {
      List<BodyPlan> children = TOY.children(plan);
      for (int index = 0; index < children.size(); index++) {
        Vector3d place = children.get(index).positionAt(world.time(), new Vector3d());
        double childGap = place.distance(offset) / margin - children.get(index).reach();
        if (!eye.sparse()
            || plan.gravitationalParameter() > 0
            || childGap <= eye.viewer().radius()) {
          wanted.add(address.child(index));
        }
        open(
            eye,
            place.negate().add(offset),
            children.get(index),
            address.child(index),
            margin,
            wanted);
      }
    }
  }
}
