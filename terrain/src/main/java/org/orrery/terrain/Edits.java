package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.edit.ChangeMessage;
import org.orrery.terrain.internal.edit.Ledger;
import org.orrery.terrain.internal.edit.Outline;
import org.orrery.terrain.internal.edit.Replication;
import org.orrery.terrain.internal.edit.SavedEdits;
import org.orrery.terrain.internal.edit.Sequences;
import org.orrery.terrain.internal.edit.Stroke;
import org.orrery.terrain.internal.edit.Tool;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.lod.Chunks;
import org.orrery.terrain.internal.query.Probe;

/**
 * The edits of one planet. The ground is that of the set applied in order of sequence number, so
 * planets with the same set have the same bits, whatever came and went. Queries and new meshes see
 * a change at once; meshes that exist are not changed, so rebuild the edit's {@link Edit#regions}.
 *
 * <p>Lengths are metres. A radius is from 0.01 m up to the planet's, and an edit moves the ground
 * by at most half the planet's radius. A path has up to 1,024 points. Safe from any thread; changes
 * never hold up meshes or queries.
 */
public final class Edits {
  private final Object lock = new Object();
  private final EditedPlanet planet;
  private final Ledger ledger;
  private final Replication replication;

  Edits(Ground ground, Pool<Probe> probes) {
    planet = new EditedPlanet(ground, probes);
    ledger = new Ledger(planet, planet::publish);
    replication = new Replication(ledger);
  }

  /** Raises the ground at a direction by 0 or more metres, fading to nothing at a radius. */
  public Edit raise(Vector3dc direction, double radius, double metres) {
    synchronized (lock) {
      return make(Stroke.of(Tool.RAISE, onGround(List.of(direction), radius), metres));
    }
  }

  /** Lowers the ground at a direction by 0 or more metres, fading to nothing at a radius. */
  public Edit lower(Vector3dc direction, double radius, double metres) {
    synchronized (lock) {
      return make(Stroke.of(Tool.LOWER, onGround(List.of(direction), radius), metres));
    }
  }

  /**
   * Makes a building site: level ground within three quarters of a radius, which blends into its
   * surroundings over the last quarter.
   *
   * @param height above the planet's radius; {@link Planet#heightAt} gives the present one
   */
  public Edit flatten(Vector3dc direction, double radius, double height) {
    Vector3dc centre = planet.atHeight(direction, "the height to flatten to", height);
    return make(Stroke.of(Tool.FLATTEN, new Outline(List.of(centre), radius), height));
  }

  /**
   * Cuts and fills a road, which is level from side to side and has an even grade from each point
   * of its path to the next.
   *
   * @param path points on the road's centre line, in the planet's frame: their distances from the
   *     centre set its heights. {@link Planet#groundPoint} gives them, and {@link #evenGrade} puts
   *     a winding path on one grade
   * @param width of the road itself
   * @param bank the metres on each side over which it blends into the ground
   */
  public Edit road(List<? extends Vector3dc> path, double width, double bank) {
    return make(Stroke.alongPath(Tool.ROAD, nearGround(path), width, bank, 0));
  }

  /**
   * Digs a trench, whose floor is a {@link #road} at a depth under a path. Its walls take half the
   * depth on each side, or two triangles if that is more, and ground that is already lower is left
   * alone.
   */
  public Edit trench(List<? extends Vector3dc> path, double width, double depth) {
    double least = Math.max(Outline.LEAST, 2 * planet.spacing() * planet.radius());
    double wall = Math.max(least, Checks.nonNegative("depth", depth) / 2);
    return make(Stroke.alongPath(Tool.TRENCH, nearGround(path), width, wall, depth));
  }

  /** A path whose inner points are moved up or down onto one grade from its first to its last. */
  public static List<Vector3d> evenGrade(List<? extends Vector3dc> path) {
    return new Outline(List.copyOf(path), Outline.LEAST).onEvenGrade();
  }

  /**
   * Digs a round pond and fills it. A low bank around it holds the water, and blends into the
   * ground by one and a half times the radius, or a little more if it is small.
   *
   * @param radius of the water
   * @param level the water's height above the planet's radius
   * @param depth of the water in the middle
   */
  public Edit pond(Vector3dc direction, double radius, double level, double depth) {
    Vector3dc centre = planet.atHeight(direction, "the pond's level", level);
    return make(Stroke.pond(centre, radius, level, depth, planet));
  }

  /**
   * Opens a hole for the game's own cave or cellar: meshes, collision meshes and rays leave out the
   * finest triangles whose middles are within a radius, and always the one at the centre. Heights
   * stay as they were.
   */
  public Edit hole(Vector3dc direction, double radius) {
    return make(Stroke.of(Tool.HOLE, onGround(List.of(direction), radius), 0));
  }

  /** Whether a {@link #hole} has taken out the finest triangle at a direction. */
  public boolean isHole(Vector3dc direction) {
    return planet.isHole(direction);
  }

  /**
   * Gives the ground one of the planet's biomes.
   *
   * @param path one direction, to paint a disc, or several to paint along the line through them
   * @param radius how far the paint reaches from the path
   */
  public Edit paintBiome(List<? extends Vector3dc> path, double radius, Biome biome) {
    return make(new Stroke(Tool.PAINT_BIOME, onGround(path, radius), 0, 0, biome.name(), 0));
  }

  /**
   * Sets one of the planet's named layers to a value, as {@link #paintBiome} sets the biome. It
   * blends into the value that was there over the last quarter of the radius.
   */
  public Edit paintLayer(List<? extends Vector3dc> path, double radius, String name, double value) {
    return make(new Stroke(Tool.PAINT_LAYER, onGround(path, radius), value, 0, name, 0));
  }

  /** Leaves one point out of every later scatter of this planet, as when a tree is felled. */
  public Edit removeScatter(ScatterPoint point) {
    Outline spot = new Outline(List.of(point.position()), Outline.LEAST);
    return make(new Stroke(Tool.REMOVE_SCATTER, spot, 0, 0, "", point.uniqueId()));
  }

  /**
   * Changes an edit's {@link Edit#metres}, or a painted layer's value, in one step. It keeps its
   * number and its regions, so a brush that is held down stays one edit.
   *
   * @return the edit that has taken its place
   * @throws IllegalArgumentException if it is not here, or has no such value
   */
  public Edit replace(Edit edit, double metres) {
    synchronized (lock) {
      Stroke stroke = present(edit).withMetres(metres);
      ledger.put(edit.sequence(), stroke);
      return new Edit(edit.sequence(), stroke);
    }
  }

  /**
   * Adds an edit that was removed from this planet, or made on another copy of it, under its own
   * number. To keep copies in step, use {@link #writeChanges}.
   *
   * @return false if it is here already
   * @throws IllegalArgumentException if a different edit has its number, or it is beyond the limits
   */
  public boolean add(Edit edit) {
    synchronized (lock) {
      Stroke present = ledger.get(edit.sequence());
      if (present == null) {
        Sequences.checkArrival(edit.sequence(), ledger.lastSequence());
        ledger.checkArrival(edit.stroke());
        ledger.put(edit.sequence(), edit.stroke());
      } else if (!present.equals(edit.stroke())) {
        throw new IllegalArgumentException(
            edit
                + " has the number of "
                + new Edit(edit.sequence(), present)
                + "; send a server's edits with writeChanges, and a client's with propose");
      }
      return present == null;
    }
  }

  /** Takes an edit back, leaving the ground as if it had never been; false if it is not here. */
  public boolean remove(Edit edit) {
    synchronized (lock) {
      boolean here = edit.stroke().equals(ledger.get(edit.sequence()));
      if (here) {
        ledger.put(edit.sequence(), null);
      }
      return here;
    }
  }

  /**
   * Writes one checksummed message for a client's {@link #applyChanges}, and leaves the stream
   * open. It holds what was added, replaced and removed, and the answers to proposals.
   *
   * @param revision what the last call for that client returned. The message holds the whole set if
   *     this is 0, or more than 16,384 changes old, or otherwise unknown
   * @return the revision to pass next time, which is the same number if nothing has changed
   */
  public long writeChanges(long revision, OutputStream out) throws IOException {
    ChangeMessage message;
    synchronized (lock) {
      message = replication.changesSince(revision);
    }
    message.writeTo(out);
    return message.to();
  }

  /**
   * Reads exactly one message of {@link #writeChanges}, and in one step makes these edits the same
   * as the server's. That takes back whatever was changed here since the last message, except for
   * {@linkplain #propose proposals} that have had no answer.
   *
   * @return the regions that each streamer of this planet should rebuild
   * @throws IOException also if the message is damaged, beyond the limits, or not the next one.
   *     Nothing is then changed, and the server should start again from revision 0
   */
  public List<Region> applyChanges(InputStream in) throws IOException {
    ChangeMessage message = ChangeMessage.readFrom(in);
    List<Ledger.Change> changes;
    synchronized (lock) {
      changes = replication.apply(message);
    }
    List<Region> regions = new ArrayList<>();
    changes.forEach(change -> regions.addAll(change.regions()));
    return List.copyOf(regions);
  }

  /**
   * On a client, keeps an edit that was just made here until the server answers. Send the result to
   * the server with {@link Edit#writeTo}. The answer comes in {@link #applyChanges}, which swaps
   * the proposal for the server's edit or takes it back. A message with the whole set takes back
   * all proposals. They are not saved.
   *
   * @return the edit under a number of its own, above those of all the server's edits
   */
  public Edit propose(Edit edit) {
    synchronized (lock) {
      Stroke stroke = present(edit);
      return new Edit(replication.propose(edit.sequence(), stroke), stroke);
    }
  }

  /** This client's proposals that have had no answer, in order. */
  public List<Edit> proposals() {
    synchronized (lock) {
      return edits(ledger.proposals());
    }
  }

  /**
   * On a server, makes a client's proposal its next edit. Check first that the player may make it.
   *
   * @throws IllegalArgumentException if it is beyond this planet's limits; then {@link #reject} it
   */
  public Edit accept(Edit proposal) {
    synchronized (lock) {
      ledger.checkArrival(proposal.stroke());
      Edit edit = make(proposal.stroke());
      replication.answer(proposal.sequence());
      return edit;
    }
  }

  /** On a server, has the next changes take a proposal back on the client that made it. */
  public void reject(Edit proposal) {
    synchronized (lock) {
      replication.answer(proposal.sequence());
    }
  }

  /** The edits numbered above a number, in order, without proposals. Pass 0 for all. */
  public List<Edit> since(long sequence) {
    synchronized (lock) {
      return edits(ledger.since(sequence));
    }
  }

  /** The edits and proposals that reach the ground in, under or over a region, in order. */
  public List<Edit> touching(Region region) {
    synchronized (lock) {
      return edits(ledger.touching(Chunks.footprint(region)));
    }
  }

  /**
   * The highest number of any edit ever here, removed or not; 0 at first. None is given twice,
   * except that {@link #applyChanges} sets this to the server's.
   */
  public long lastSequence() {
    synchronized (lock) {
      return ledger.lastSequence();
    }
  }

  /** How many edits there are, without proposals. */
  public int size() {
    synchronized (lock) {
      return ledger.size();
    }
  }

  Ground ground() {
    return planet.ground();
  }

  void write(PartWriter part) {
    synchronized (lock) {
      SavedEdits.write(ledger, part);
    }
  }

  /** Fills the edits of a new planet. */
  void read(PartReader part) throws IOException {
    synchronized (lock) {
      SavedEdits.read(part, ledger);
    }
  }

  private Edit make(Stroke stroke) {
    synchronized (lock) {
      Edit edit = new Edit(ledger.lastSequence() + 1, stroke);
      ledger.put(edit.sequence(), stroke);
      return edit;
    }
  }

  private Outline onGround(List<? extends Vector3dc> directions, double radius) {
    List<Vector3dc> points = new ArrayList<>();
    directions.forEach(direction -> points.add(planet.onGround(direction)));
    return new Outline(points, radius);
  }

  /** Catches the usual mistake: directions, or points that are relative to a floating origin. */
  private List<Vector3dc> nearGround(List<? extends Vector3dc> path) {
    for (Vector3dc point : path) {
      if (Checks.direction("point", point) < planet.radius() / 20) {
        throw Checks.bad(
            "a point of the path",
            Checks.text(point.x(), point.y(), point.z()) + ", which is in the planet's core",
            "points in the planet's frame, as groundPoint gives them");
      }
    }
    return List.copyOf(path);
  }

  private Stroke present(Edit edit) {
    if (!edit.stroke().equals(ledger.get(edit.sequence()))) {
      throw Checks.bad("edit", edit + ", which this planet does not have", "one that it has now");
    }
    return edit.stroke();
  }

  private static List<Edit> edits(List<Ledger.Numbered> numbered) {
    List<Edit> edits = new ArrayList<>();
    numbered.forEach(edit -> edits.add(new Edit(edit.sequence(), edit.stroke())));
    return List.copyOf(edits);
  }
}
