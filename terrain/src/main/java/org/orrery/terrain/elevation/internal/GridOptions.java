package org.orrery.terrain.elevation.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** What the caller says about a grid. Zero, empty, null or NaN stands for a setting left out. */
public final class GridOptions {
  private static final int SAMPLE_CEILING = 2_000_000_000;

  int columns;
  int rows;
  String encoding = "";
  @Nullable Extent extent;
  double scale = Double.NaN;
  double offset = Double.NaN;
  @Nullable Double voidValue;
  int maxSamples = 1 << 28;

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

  /** Checks the size that a header claims, before anything is allocated for it. */
  int checkedCount(long claimedColumns, long claimedRows) {
    String claim = claimedColumns + " x " + claimedRows + " samples";
    if (claimedColumns < 1 || claimedRows < 1) {
      throw new IllegalArgumentException("it claims " + claim + "; a grid needs at least one");
    }
    if (claimedColumns > maxSamples / claimedRows) {
      throw new IllegalArgumentException(
          "it claims %s, over the limit of %s; raise ElevationMap.builder().maxSamples, or shrink it with: gdal_translate -outsize 25%% 25%% -r average %s"
              .formatted(claim, maxSamples, Remedy.FILES));
    }
    if (columns > 0 && (columns != claimedColumns || rows != claimedRows)) {
      throw new IllegalArgumentException(
          "it holds %s but the size given is %s x %s; leave the size out"
              .formatted(claim, columns, rows));
    }
    return (int) (claimedColumns * claimedRows);
  }

  GridOptions copy() {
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

  void write(PartWriter part) {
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

  static GridOptions read(PartReader part) throws IOException {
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
