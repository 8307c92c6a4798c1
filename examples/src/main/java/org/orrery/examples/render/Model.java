package org.orrery.examples.render;

/**
 * Triangles to draw, wound counter-clockwise. Positions, normals and colours have three floats for
 * each vertex; colours are red, green and blue as a screen shows them, 0 to 1.
 */
public final class Model {
  final float[] positions;
  final float[] normals;
  final float[] colours;
  final int[] indices;
  final Finish finish;

  public Model(float[] positions, float[] normals, float[] colours, int[] indices, Finish finish) {
    this.positions = positions;
    this.normals = normals;
    this.colours = colours;
    this.indices = indices;
    this.finish = finish;
  }

  /** A model of one colour, 0xRRGGBB. */
  public static Model plain(
      float[] positions, float[] normals, int[] indices, int rgb, Finish finish) {
    float[] colours = new float[positions.length];
    for (int i = 0; i < colours.length; i++) {
      colours[i] = (float) ((rgb >> (16 - 8 * (i % 3))) & 0xff) / 255;
    }
    return new Model(positions, normals, colours, indices, finish);
  }
}
