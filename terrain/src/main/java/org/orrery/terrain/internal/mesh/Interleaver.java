package org.orrery.terrain.internal.mesh;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.mesh.TriangleMesh;
import org.orrery.terrain.mesh.VertexAttribute;
import org.orrery.terrain.mesh.VertexFormat;

/** Writes a mesh's attributes into a buffer, vertex by vertex. */
final class Interleaver {
  private Interleaver() {}

  static ByteBuffer write(TriangleMesh mesh, VertexFormat format, ByteBuffer dest) {
    int stride = format.stride();
    int bytes = checkRoom(dest, mesh.vertexCount() * stride, "bytes");
    dest.asFloatBuffer().put(floats(mesh, format));
    if (format.attributes().contains(VertexAttribute.COLOUR_BYTES)) {
      int first = dest.position() + format.offset(VertexAttribute.COLOUR_BYTES);
      float[] colours = mesh.colours();
      for (int i = 0; i < colours.length; i++) {
        dest.put(first + i / 4 * stride + i % 4, (byte) (int) (255 * colours[i] + 0.5f));
      }
    }
    return dest.position(dest.position() + bytes);
  }

  static FloatBuffer write(TriangleMesh mesh, VertexFormat format, FloatBuffer dest) {
    if (format.attributes().contains(VertexAttribute.COLOUR_BYTES)) {
      throw Checks.bad("format", format, "a ByteBuffer for COLOUR_BYTES, or use COLOUR");
    }
    checkRoom(dest, mesh.vertexCount() * format.stride() / Float.BYTES, "floats");
    return dest.put(floats(mesh, format));
  }

  private static int checkRoom(Buffer dest, int needed, String units) {
    if (dest.remaining() < needed) {
      throw Checks.bad(
          "the room in dest", dest.remaining() + " " + units, "room for " + needed + " " + units);
    }
    return needed;
  }

  private static float[] floats(TriangleMesh mesh, VertexFormat format) {
    int count = mesh.vertexCount();
    int stride = format.stride() / Float.BYTES;
    float[] all = new float[count * stride];
    for (VertexAttribute attribute : format.attributes()) {
      float[] values = values(mesh, attribute, format);
      int width = values.length / count;
      int offset = format.offset(attribute) / Float.BYTES;
      for (int part = 0; part < width; part++) {
        for (int vertex = 0; vertex < count; vertex++) {
          all[vertex * stride + offset + part] = values[vertex * width + part];
        }
      }
    }
    return all;
  }

  private static float[] values(TriangleMesh mesh, VertexAttribute attribute, VertexFormat format) {
    return switch (attribute) {
      case POSITION -> mesh.positions();
      case NORMAL -> mesh.normals();
      case COLOUR -> mesh.colours();
      case COLOUR_BYTES -> new float[0];
      case BIOME_INDEX -> unsigned(mesh.biomeIndices());
      case HEIGHT_ABOVE_SEA -> mesh.heightsAboveSea();
      case TEXTURE_COORDINATES -> mesh.textureCoordinates(format.textureRepeat());
      case MORPH_TARGET -> mesh.morphTargets();
    };
  }

  private static float[] unsigned(byte[] bytes) {
    float[] floats = new float[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      floats[i] = Byte.toUnsignedInt(bytes[i]);
    }
    return floats;
  }
}
