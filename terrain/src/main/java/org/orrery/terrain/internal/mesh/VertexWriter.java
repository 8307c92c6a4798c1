package org.orrery.terrain.internal.mesh;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.mesh.VertexAttribute;
import org.orrery.terrain.mesh.VertexFormat;

/** Puts vertices into a buffer of bytes or of floats, at places given in bytes. */
final class VertexWriter {
  private VertexWriter() {}

  /** Interleaves a mesh's attributes at the buffer's position, which advances. */
  static void interleave(BaseMesh mesh, VertexFormat format, Buffer dest) {
    boolean floats = dest instanceof FloatBuffer;
    List<VertexAttribute> attributes = format.attributes();
    if (floats && attributes.contains(VertexAttribute.COLOUR_BYTES)) {
      throw Checks.bad("format", format, "a ByteBuffer for COLOUR_BYTES, or use COLOUR");
    }
    int unit = floats ? Float.BYTES : 1;
    int stride = format.stride();
    int needed = checkRoom(dest, mesh.vertexCount() * stride / unit, floats ? "floats" : "bytes");
    long start = (long) dest.position() * unit;
    for (int i = 0; i < attributes.size(); i++) {
      VertexAttribute attribute = attributes.get(i);
      mesh.write(attribute, format.textureRepeat(), dest, start, stride);
      start += attribute.bytes();
    }
    dest.position(dest.position() + needed);
  }

  /** One attribute of all vertices, in a new array. */
  static float[] array(BaseMesh mesh, VertexAttribute attribute, double textureRepeat) {
    float[] values = new float[mesh.vertexCount() * attribute.bytes() / Float.BYTES];
    mesh.write(attribute, textureRepeat, FloatBuffer.wrap(values), 0, attribute.bytes());
    return values;
  }

  /** Copies an array that has {@code width} floats for each vertex. */
  static void copy(float[] values, int width, Buffer dest, long start, int stride) {
    long at = start;
    for (int first = 0; first < values.length; first += width, at += stride) {
      for (int part = 0; part < width; part++) {
        put(dest, at, part, values[first + part]);
      }
    }
  }

  /** Puts one float of the attribute that starts at a byte. */
  static void put(Buffer dest, long at, int part, float value) {
    if (dest instanceof ByteBuffer bytes) {
      bytes.putFloat((int) at + Float.BYTES * part, value);
    } else {
      ((FloatBuffer) dest).put((int) (at / Float.BYTES) + part, value);
    }
  }

  static int checkRoom(Buffer dest, int needed, String units) {
    if (dest.remaining() < needed) {
      throw Checks.bad(
          "the room in dest", dest.remaining() + " " + units, "room for " + needed + " " + units);
    }
    return needed;
  }
}
