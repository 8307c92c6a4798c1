package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.internal.edit.Sequences;
import org.orrery.terrain.internal.edit.Stroke;
import org.orrery.terrain.internal.edit.StrokeCodec;

/**
 * One change to a planet's ground, made by its {@link Edits}. An immutable value that can be sent
 * to those who have the same planet. Lengths are metres.
 */
public final class Edit {
  /** What an edit does to heights. {@link Tool} tells edits apart more finely. */
  public enum Kind {
    /** Adds a smooth mound. An edit that changes no height is a mound of 0 m. */
    RAISE,
    /** Digs a smooth hollow. */
    LOWER,
    /** Gives the ground a shape of its own, and blends back: a site, road, trench or pond. */
    FLATTEN
  }

  /** Which method of {@link Edits} made an edit. Later versions may add constants. */
  public enum Tool {
    /** {@link Edits#raise}. */
    RAISE,
    /** {@link Edits#lower}. */
    LOWER,
    /** {@link Edits#flatten}. */
    FLATTEN,
    /** {@link Edits#road}. */
    ROAD,
    /** {@link Edits#trench}. */
    TRENCH,
    /** {@link Edits#pond}. */
    POND,
    /** {@link Edits#hole}. */
    HOLE,
    /** {@link Edits#paintBiome}. */
    PAINT_BIOME,
    /** {@link Edits#paintLayer}. */
    PAINT_LAYER,
    /** {@link Edits#removeScatter}. */
    REMOVE_SCATTER
  }

  private static final PartFormat FIRST_FORMAT = new PartFormat("EDIT", "edit", 1);
  private static final PartFormat FORMAT = new PartFormat("EDIT", "edit", 2);

  private final long sequence;
  private final Stroke stroke;

  Edit(long sequence, Stroke stroke) {
    this.sequence = Sequences.check(sequence);
    this.stroke = stroke;
  }

  /**
   * Reads exactly the bytes that {@link #writeTo} wrote, and leaves the stream open.
   *
   * @throws IOException also if they are damaged, beyond the limits on edits, or of a newer format
   */
  public static Edit readFrom(InputStream in) throws IOException {
    return PartReader.read(in, FORMAT, part -> new Edit(part.readLong(), StrokeCodec.read(part)));
  }

  /**
   * Writes this edit, checksummed, and leaves the stream open. Raising, lowering or flattening
   * takes 73 bytes.
   */
  public void writeTo(OutputStream out) throws IOException {
    PartWriter part = new PartWriter(stroke.tool().isInFirstFormat() ? FIRST_FORMAT : FORMAT);
    part.writeLong(sequence);
    StrokeCodec.write(stroke, part);
    part.writeTo(out);
  }

  /** Its number, from 1. Edits take effect in the order of these, however they arrive. */
  public long sequence() {
    return sequence;
  }

  /** What it does to heights. */
  public Kind kind() {
    return switch (stroke.tool()) {
      case LOWER -> Kind.LOWER;
      case FLATTEN, ROAD, TRENCH, POND -> Kind.FLATTEN;
      case RAISE, HOLE, PAINT_BIOME, PAINT_LAYER, REMOVE_SCATTER -> Kind.RAISE;
    };
  }

  /** What made it. */
  public Tool tool() {
    return Tool.valueOf(stroke.tool().name());
  }

  /**
   * Its middle in the planet's frame: on the ground as it was, or at the height that it was first
   * made to flatten to.
   */
  public Vector3d centre(Vector3d dest) {
    return stroke.outline().ball().centre(dest);
  }

  /** The distance around its centre beyond which it changes nothing. */
  public double radius() {
    return stroke.outline().ball().radius();
  }

  /** Copies of the points of its path, in the planet's frame; just its centre if it is round. */
  public List<Vector3dc> path() {
    List<Vector3dc> copies = new ArrayList<>();
    stroke.outline().points().forEach(point -> copies.add(new Vector3d(point)));
    return List.copyOf(copies);
  }

  /**
   * How far it raises or lowers its centre, the height that it flattens to, a pond's level or a
   * trench's depth; otherwise 0.
   */
  public double metres() {
    return tool() == Tool.PAINT_LAYER ? 0 : stroke.metres();
  }

  /**
   * One ball that holds the whole edit: it changes the ground in this ball, or straight under or
   * over it. To rebuild chunks, {@link #regions} is tighter.
   */
  public Region region() {
    Region ball = stroke.outline().ball();
    if (kind() != Kind.FLATTEN && metres() > ball.radius()) {
      ball = Region.around(ball.centre(new Vector3d()), metres());
    }
    return stroke.tool().onlyMovesGround() ? ball.surfaceOnly() : ball;
  }

  /**
   * Small balls in, under or over which lies all that it changes: one for a round edit, and a row
   * along a path. After adding or removing the edit, have each streamer of the planet rebuild them.
   */
  public List<Region> regions() {
    return stroke.regions();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Edit that && sequence == that.sequence && stroke.equals(that.stroke);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sequence, stroke.outline(), stroke.metres());
  }

  @Override
  public String toString() {
    Vector3d centre = centre(new Vector3d());
    String what = stroke.name().isEmpty() ? metres() + " m" : stroke.name();
    String where = radius() + " m of " + Checks.text(centre.x, centre.y, centre.z);
    return "Edit[" + sequence + ": " + tool() + " " + what + " within " + where + "]";
  }

  Stroke stroke() {
    return stroke;
  }
}
