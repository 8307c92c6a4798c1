package org.orrery.terrain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.internal.edit.Brush;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Pool;
import org.orrery.terrain.internal.lod.Chunks;
import org.orrery.terrain.internal.query.Probe;

/**
 * The edits of one planet. The ground is that of the set applied in order of sequence number, so
 * planets with the same set have the same bits, whatever came and went. Queries and new meshes see
 * a change at once; meshes that exist are not changed, so rebuild the edit's {@link Edit#region}.
 *
 * <p>Lengths are metres. A radius is from 0.01 m up to the planet's, and an edit moves the ground
 * by at most half the planet's radius. Safe from any thread; changes never hold up meshes or
 * queries.
 */
public final class Edits {
  private record Entry(Edit edit, Brush brush) {}

  private final Object lock = new Object();
  private final TreeMap<Long, Entry> entries = new TreeMap<>();
  private final Pool<Probe> probes;
  private final double planetRadius;
  private long lastSequence;
  private volatile Ground ground;

  Edits(Ground ground, Pool<Probe> probes) {
    this.ground = ground;
    this.probes = probes;
    planetRadius = ground.settings().radius();
  }

  /** Raises the ground at a direction by 0 or more metres, fading to nothing at a radius. */
  public Edit raise(Vector3dc direction, double radius, double metres) {
    return make(Edit.Kind.RAISE, direction, radius, metres);
  }

  /** Lowers the ground at a direction by 0 or more metres, fading to nothing at a radius. */
  public Edit lower(Vector3dc direction, double radius, double metres) {
    return make(Edit.Kind.LOWER, direction, radius, metres);
  }

  /**
   * Makes a building site: level ground within three quarters of a radius, which blends into its
   * surroundings over the last quarter.
   *
   * @param height above the planet's radius; {@link Planet#heightAt} gives the present one
   */
  public Edit flatten(Vector3dc direction, double radius, double height) {
    return make(Edit.Kind.FLATTEN, direction, radius, height);
  }

  /**
   * Adds an edit that was made on another copy of this planet, or removed from this one. Let one
   * copy, the server's, make all the edits, since each copy numbers its own.
   *
   * @return false if it is here already
   * @throws IllegalArgumentException if a different edit has its number
   */
  public boolean add(Edit edit) {
    synchronized (lock) {
      Entry present = entries.get(edit.sequence());
      if (present == null) {
        Entry entry = entry(edit);
        ground = ground.with(entry.brush);
        entries.put(edit.sequence(), entry);
        lastSequence = Math.max(lastSequence, edit.sequence());
      } else if (!present.edit.equals(edit)) {
        throw new IllegalArgumentException(
            edit + " has the number of " + present.edit + "; make all edits on one planet");
      }
      return present == null;
    }
  }

  /** Takes an edit back, leaving the ground as if it had never been; false if it is not here. */
  public boolean remove(Edit edit) {
    synchronized (lock) {
      Entry present = entries.get(edit.sequence());
      if (present == null || !present.edit.equals(edit)) {
        return false;
      }
      ground = ground.without(present.brush);
      entries.remove(edit.sequence());
      return true;
    }
  }

  /** The edits numbered above a number, in order. Pass 0 for all. Removals are not listed. */
  public List<Edit> since(long sequence) {
    synchronized (lock) {
      return entries.tailMap(sequence, false).values().stream().map(Entry::edit).toList();
    }
  }

  /** The edits that reach the ground in, under or over a region, in order. */
  public List<Edit> touching(Region region) {
    synchronized (lock) {
      return ground.brushesTouching(Chunks.footprint(region)).stream()
          .map(brush -> entries.get(brush.sequence()))
          .map(Entry::edit)
          .toList();
    }
  }

  /** The highest number of any edit ever here, removed or not; 0 at first. None is given twice. */
  public long lastSequence() {
    synchronized (lock) {
      return lastSequence;
    }
  }

  /** How many edits there are. */
  public int size() {
    synchronized (lock) {
      return entries.size();
    }
  }

  Ground ground() {
    return ground;
  }

  void write(PartWriter part) {
    synchronized (lock) {
      part.writeLong(lastSequence);
      part.writeInt(entries.size());
      entries.values().forEach(entry -> entry.edit.write(part));
    }
  }

  /** Fills the edits of a new planet. */
  void read(PartReader part) throws IOException {
    synchronized (lock) {
      long last = part.readLong();
      List<Brush> brushes = new ArrayList<>();
      for (int left = part.readCount(Edit.BYTES); left > 0; left--) {
        Entry entry = entry(Edit.read(part));
        if (entry.edit.sequence() <= lastSequence) {
          throw part.damaged("edit " + entry.edit.sequence() + " comes after " + lastSequence);
        }
        lastSequence = entry.edit.sequence();
        entries.put(lastSequence, entry);
        brushes.add(entry.brush);
      }
      if (last < lastSequence || last > 1L << 62) {
        throw part.damaged("its count of edits made, " + last + ", is impossible");
      }
      lastSequence = last;
      ground = ground.withOnly(brushes);
    }
  }

  private Edit make(Edit.Kind kind, Vector3dc direction, double radius, double metres) {
    double length = Checks.direction("direction", direction);
    checkSize(kind, radius, metres);
    double x = direction.x() / length;
    double y = direction.y() / length;
    double z = direction.z() / length;
    synchronized (lock) {
      Probe probe = probes.take();
      double height = kind == Edit.Kind.FLATTEN ? metres : probe.sampler().height(ground, x, y, z);
      probes.give(probe);
      double distance = planetRadius + height;
      Vector3d centre = new Vector3d(x * distance, y * distance, z * distance);
      Edit edit = new Edit(lastSequence + 1, kind, centre, radius, metres);
      add(edit);
      return edit;
    }
  }

  private Entry entry(Edit edit) {
    checkSize(edit.kind(), edit.radius(), edit.metres());
    if (edit.kind() != Edit.Kind.FLATTEN) {
      double change = edit.kind() == Edit.Kind.RAISE ? edit.metres() : -edit.metres();
      return new Entry(edit, Ground.bell(edit.sequence(), edit.cap(), change));
    }
    Probe probe = probes.take();
    Brush brush = ground.leveller(edit.sequence(), edit.cap(), edit.metres(), probe.sampler());
    probes.give(probe);
    return new Entry(edit, brush);
  }

  private void checkSize(Edit.Kind kind, double radius, double metres) {
    Checks.within("an edit's radius", radius, Edit.LEAST_RADIUS, planetRadius);
    if (kind == Edit.Kind.FLATTEN) {
      Checks.within("the height to flatten to", metres, -planetRadius / 2, planetRadius / 2);
    } else {
      Checks.within("the metres to raise or lower by", metres, 0, planetRadius / 2);
    }
  }
}
