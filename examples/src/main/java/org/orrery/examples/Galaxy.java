package org.orrery.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.orrery.examples.galaxy.Dive;
import org.orrery.examples.galaxy.Photographer;
import org.orrery.streaming.universe.Address;
import org.orrery.streaming.universe.BodyPlan;

/**
 * Dives from the whole universe to the ground of one moon and back, printing the live bodies at
 * each step, and writes pictures to target/galaxy. An argument sets the seed.
 */
public final class Galaxy {
  private static final Path FOLDER = Path.of("target", "galaxy");
  private static final List<Integer> PICTURED_DEPTHS = List.of(0, 2, 5, 7, 9, 13, 14, 15);

  private Galaxy() {}

  public static void main(String[] args) throws IOException {
    Dive dive = new Dive(args.length > 0 ? Long.parseLong(args[0]) : 42);
    Photographer photographer = new Photographer(dive, 600_000);
    Address moon = dive.findMoon();
    List<Address> way = new ArrayList<>(List.of(moon));
    while (way.get(0).depth() > 0) {
      way.add(0, way.get(0).parent());
    }

    dive.lookAt(Address.ROOT);
    int nodesAtFirst = dive.nodeCount();
    System.out.println("Down to " + moon);
    for (Address step : way) {
      String kind = visit(dive, step).kind().name().toLowerCase(Locale.ROOT);
      if (PICTURED_DEPTHS.contains(step.depth())) {
        photographer.take().save(FOLDER.resolve("%02d-%s.png".formatted(step.depth(), kind)));
      }
    }
    photographer.land(moon);
    System.out.printf("%-52s %s%n", "On the ground", dive.census());
    photographer.take().save(FOLDER.resolve("16-ground.png"));
    for (int depth = moon.depth(); depth >= 0; depth--) {
      visit(dive, way.get(depth));
    }
    System.out.printf("Nodes: %d at first, %d now%n", nodesAtFirst, dive.nodeCount());
    System.out.println("Pictures are in " + FOLDER.toAbsolutePath());
  }

  private static BodyPlan visit(Dive dive, Address address) {
    dive.lookAt(address);
    BodyPlan plan = dive.plan(address);
    System.out.printf("%-42s %7.1e m %s%n", plan, plan.radius(), dive.census());
    return plan;
  }
}
