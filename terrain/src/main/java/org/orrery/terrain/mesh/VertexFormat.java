package org.orrery.terrain.mesh;

import java.util.EnumSet;
import java.util.List;
import org.orrery.core.internal.Checks;

/** The attributes of an interleaved vertex, in order and with no padding. Immutable. */
public final class VertexFormat {
  private final List<VertexAttribute> attributes;
  private final double textureRepeat;

  private VertexFormat(List<VertexAttribute> attributes, double textureRepeat) {
    this.attributes = attributes;
    this.textureRepeat = textureRepeat;
  }

  /** The format with these attributes, each at most once. */
  public static VertexFormat of(VertexAttribute... attributes) {
    List<VertexAttribute> list = List.of(attributes);
    if (list.isEmpty() || EnumSet.copyOf(list).size() < list.size()) {
      throw Checks.bad("the list of attributes", list, "one or more, each once");
    }
    return new VertexFormat(list, 1);
  }

  /** This format with texture coordinates that repeat at another distance than 1 m. */
  public VertexFormat withTextureRepeat(double metres) {
    return new VertexFormat(attributes, Checks.positive("texture repeat", metres));
  }

  /** The attributes in the order that they are written. */
  public List<VertexAttribute> attributes() {
    return attributes;
  }

  /** The metres after which texture coordinates repeat. */
  public double textureRepeat() {
    return textureRepeat;
  }

  /** The bytes from one vertex to the next. */
  public int stride() {
    return bytesBefore(attributes.size());
  }

  /** The bytes from the start of a vertex to one of its attributes. */
  public int offset(VertexAttribute attribute) {
    int index = attributes.indexOf(attribute);
    if (index < 0) {
      throw Checks.bad("attribute", attribute, "one of this format's, " + attributes);
    }
    return bytesBefore(index);
  }

  @Override
  public String toString() {
    return "VertexFormat" + attributes;
  }

  private int bytesBefore(int index) {
    int bytes = 0;
    for (int i = 0; i < index; i++) {
      bytes += attributes.get(i).bytes();
    }
    return bytes;
  }
}
