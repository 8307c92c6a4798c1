package org.orrery.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.internal.cell.Cap;

/**
 * One change to a planet's ground, made by its {@link Edits}. An immutable value that a server can
 * send to the players who have the same planet. Lengths are metres.
 */
public final class Edit {
  /** What an edit does. */
  public enum Kind {
    /** Adds a smooth mound. */
    RAISE,
    /** Digs a smooth hollow. */
    LOWER,
    /** Levels the inner three quarters of the radius, and blends into the ground over the rest. */
    FLATTEN
  }

  /** What {@link #write} writes. */
  static final int BYTES = 49;

  private static final PartFormat FORMAT = new PartFormat("EDIT", "edit", 1);
  static final double LEAST_RADIUS = 0.01;
  private static final double MOST = 1e9;

  private final long sequence;
  private final Kind kind;
  private final Vector3d centre;
  private final double radius;
  private final double metres;

  Edit(long sequence, Kind kind, Vector3dc centre, double radius, double metres) {
    if (sequence < 1 || sequence > 1L << 62) {
      throw Checks.bad("an edit's sequence number", sequence, "one from 1 to 2^62");
    }
    Checks.within(
        "an edit's distance from the centre", Checks.direction("centre", centre), 1, MOST);
    this.sequence = sequence;
    this.kind = kind;
    this.centre = new Vector3d(centre).add(0, 0, 0);
    this.radius = Checks.within("an edit's radius", radius, LEAST_RADIUS, MOST);
    this.metres = Checks.within("metres", metres, kind == Kind.FLATTEN ? -MOST : 0, MOST) + 0.0;
  }

  /**
   * Reads exactly the bytes that {@link #writeTo} wrote, and leaves the stream open.
   *
   * @throws IOException also if they are damaged or of a newer format
   */
  public static Edit readFrom(InputStream in) throws IOException {
    return PartReader.read(in, FORMAT, Edit::read);
  }

  /** Writes this edit as 73 checksummed bytes, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    write(part);
    part.writeTo(out);
  }

  /** Its number, from 1. Edits take effect in the order of these, however they arrive. */
  public long sequence() {
    return sequence;
  }

  /** What it does. */
  public Kind kind() {
    return kind;
  }

  /** Its middle in the planet's frame: on the ground as it was, or at the height flattened to. */
  public Vector3d centre(Vector3d dest) {
    return dest.set(centre);
  }

  /** The distance around its centre beyond which it changes no height. */
  public double radius() {
    return radius;
  }

  /** How far it raises or lowers its centre, or the height that it flattens to. */
  public double metres() {
    return metres;
  }

  /**
   * Where it changes the ground: in this ball, or straight under or over it. After adding or
   * removing the edit, have each streamer of the planet rebuild this region.
   */
  public Region region() {
    return Region.around(centre, kind == Kind.FLATTEN ? radius : Math.max(radius, metres));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Edit that
        && sequence == that.sequence
        && kind == that.kind
        && centre.equals(that.centre)
        && radius == that.radius
        && metres == that.metres;
  }

  @Override
  public int hashCode() {
    return Objects.hash(sequence, centre, radius, metres);
  }

  @Override
  public String toString() {
    return "Edit[%s: %s %s m within %s m of %s]"
        .formatted(sequence, kind, metres, radius, Checks.text(centre.x, centre.y, centre.z));
  }

  /** The directions that it covers. */
  Cap cap() {
    double length = Checks.direction("centre", centre);
    return new Cap().set(centre.x / length, centre.y / length, centre.z / length, radius / length);
  }

  void write(PartWriter part) {
    part.writeLong(sequence);
    part.writeByte(
        switch (kind) {
          case RAISE -> 0;
          case LOWER -> 1;
          case FLATTEN -> 2;
        });
    part.writeVector(centre);
    part.writeDouble(radius);
    part.writeDouble(metres);
  }

  static Edit read(PartReader part) throws IOException {
    long sequence = part.readLong();
    int code = part.readByte();
    Kind kind =
        switch (code) {
          case 0 -> Kind.RAISE;
          case 1 -> Kind.LOWER;
          case 2 -> Kind.FLATTEN;
          default -> throw part.damaged("an edit is of the unknown kind " + code);
        };
    return new Edit(sequence, kind, part.readVector(), part.readDouble(), part.readDouble());
  }
}
