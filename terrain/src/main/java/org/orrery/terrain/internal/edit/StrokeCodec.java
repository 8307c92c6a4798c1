package org.orrery.terrain.internal.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** A stroke as bytes, laid out as docs/format/edits.md says. */
public final class StrokeCodec {
  /** The fewest bytes that an edit takes, with its number. */
  static final int LEAST_BYTES = 49;

  private static final List<Tool> BY_CODE = List.of(Tool.values());

  private StrokeCodec() {}

  public static void write(Stroke stroke, PartWriter part) {
    boolean brief = stroke.tool().isInFirstFormat();
    part.writeByte(code(stroke.tool()));
    if (!brief) {
      part.writeInt(stroke.outline().points().size());
    }
    stroke.outline().points().forEach(part::writeVector);
    part.writeDouble(stroke.outline().radius());
    part.writeDouble(stroke.metres());
    if (!brief) {
      part.writeDouble(stroke.secondMetres());
      part.writeString(stroke.name());
      part.writeLong(stroke.pointId());
    }
  }

  public static Stroke read(PartReader part) throws IOException {
    int code = part.readByte();
    if (code >= BY_CODE.size()) {
      throw part.damaged("an edit is of the unknown kind " + code);
    }
    Tool tool = BY_CODE.get(code);
    List<Vector3dc> points = new ArrayList<>();
    for (int left = tool.isInFirstFormat() ? 1 : part.readCount(24); left > 0; left--) {
      points.add(part.readVector());
    }
    Outline outline = new Outline(points, part.readDouble());
    double metres = part.readDouble();
    return tool.isInFirstFormat()
        ? Stroke.of(tool, outline, metres)
        : new Stroke(tool, outline, metres, part.readDouble(), part.readString(), part.readLong());
  }

  static int code(Tool tool) {
    return BY_CODE.indexOf(tool);
  }
}
