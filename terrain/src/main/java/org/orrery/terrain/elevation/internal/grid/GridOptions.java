package org.orrery.terrain.elevation.internal.grid;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** What the caller says about a grid. Zero, empty, null or NaN stands for a setting left out. */
public final class GridOptions {
  private static final int SAMPLE_CEILING = 2_000_000_000;

  public int columns;
  public int rows;
  public String encoding = "";
  public @Nullable Extent extent;
  public double scale = Double.NaN;
  public double offset = Double.NaN;
  public @Nullable Double voidValue;
  public int maxSamples = 1 << 28;

  public void setSize(int columns, int rows) {
    Checks.wholeWithin("columns", columns, 1, Integer.MAX_VALUE);
    Checks.wholeWithin("rows", rows, 1, Integer.MAX_VALUE);
    this.columns = columns;
    this.rows = rows;
  }

  /** Takes the name of a {@code SampleEncoding}. */
  public void setEncoding(String name) {
    SampleType.ofEncoding(name);
    encoding = name;
  }

  public void setExtent(Extent extent) {
    this.extent = extent;
  }

  public void setScale(double scale) {
    if (Checks.finite("scale", scale) == 0) {
      throw Checks.bad("scale", scale, "the metres for each stored unit, which cannot be 0");
    }
    this.scale = scale;
  }

  public void setOffset(double offset) {
    this.offset = Checks.finite("offset", offset);
  }

  public void setVoidValue(double value) {
    voidValue = value;
  }

  public void setMaxSamples(int samples) {
    maxSamples = Checks.wholeWithin("maxSamples", samples, 1, SAMPLE_CEILING);
  }

  /** The extent of something that has no header, and so needs both a size and a place. */
  public Extent requireLayout(String what) {
    if (columns == 0) {
      throw new IllegalStateException(what + " does not know its size; call size(columns, rows)");
    }
    if (extent == null) {
      throw new IllegalStateException(
          what + " does not know where it lies; call edgesDegrees(south, north, west, east)");
    }
    return extent;
  }

  public GridOptions copy() {
    GridOptions copy = new GridOptions();
    copy.columns = columns;
    copy.rows = rows;
    copy.encoding = encoding;
    copy.extent = extent;
    copy.scale = scale;
    copy.offset = offset;
    copy.voidValue = voidValue;
    copy.maxSamples = maxSamples;
    return copy;
  }

  public void write(PartWriter part) {
    part.writeInt(columns);
    part.writeInt(rows);
    part.writeString(encoding);
    part.writeDouble(scale);
    part.writeDouble(offset);
    part.writeInt(maxSamples);
    part.writeBoolean(voidValue != null);
    if (voidValue != null) {
      part.writeDouble(voidValue);
    }
    part.writeBoolean(extent != null);
    if (extent != null) {
      part.writeDouble(extent.south());
      part.writeDouble(extent.north());
      part.writeDouble(extent.west());
      part.writeDouble(extent.east());
      part.writeBoolean(extent.centres());
    }
  }

  public static GridOptions read(PartReader part) throws IOException {
    GridOptions options = new GridOptions();
    int columns = part.readInt();
    int rows = part.readInt();
    if (columns != 0 || rows != 0) {
      options.setSize(columns, rows);
    }
    String encoding = part.readString();
    if (!encoding.isEmpty()) {
      options.setEncoding(encoding);
    }
    options.scale = part.readDouble();
    options.offset = part.readDouble();
    options.setMaxSamples(part.readInt());
    if (part.readBoolean()) {
      options.setVoidValue(part.readDouble());
    }
    if (part.readBoolean()) {
      options.setExtent(
          new Extent(
              part.readDouble(),
              part.readDouble(),
              part.readDouble(),
              part.readDouble(),
              part.readBoolean()));
    }
    return options;
  }
}
