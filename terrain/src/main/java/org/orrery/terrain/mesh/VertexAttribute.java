package org.orrery.terrain.mesh;

/** Something that a {@link VertexFormat} can hold for each vertex. */
public enum VertexAttribute {
  /** Three floats, as in {@link TriangleMesh#positions}. */
  POSITION(12),
  /** Three floats, as in {@link TriangleMesh#normals}. */
  NORMAL(12),
  /** Four floats, as in {@link TriangleMesh#colours}. */
  COLOUR(16),
  /** The same colour as four unsigned bytes: red, green, blue, alpha. */
  COLOUR_BYTES(4),
  /** One float that holds a whole number, as in {@link TriangleMesh#biomeIndices}. */
  BIOME_INDEX(4),
  /** One float, as in {@link TriangleMesh#heightsAboveSea}. */
  HEIGHT_ABOVE_SEA(4),
  /** Two floats, as in {@link TriangleMesh#textureCoordinates}. */
  TEXTURE_COORDINATES(8),
  /** Three floats, as in {@link TriangleMesh#morphTargets}. */
  MORPH_TARGET(12);

  private final int bytes;

  VertexAttribute(int bytes) {
    this.bytes = bytes;
  }

  /** The bytes that this takes in each vertex. */
  public int bytes() {
    return bytes;
  }
}
