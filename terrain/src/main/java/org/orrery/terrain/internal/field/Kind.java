package org.orrery.terrain.internal.field;

/** The kinds of feature. A saved feature holds the code, so none may change. */
public enum Kind {
  CONSTANT(1, 0),
  SUM(2, -1),
  PRODUCT(3, 2),
  BLEND(4, 3),
  CURVE(5, 1),
  WARP(6, 4),
  NOISE(7, 0),
  RIDGES(8, 0),
  LEVELLED(9, 1),
  CRATERS(10, 0),
  SPOT(11, 0),
  FAST_NOISE_LITE(12, 0),
  MAP(13, 0),
  MAP_WEIGHT(14, 0),
  FUNCTION(15, 0),
  ERODED(16, 0),
  FACING(17, 0);

  public final int code;

  /** How many features it is made from; negative for any number. */
  public final int inputs;

  Kind(int code, int inputs) {
    this.inputs = inputs;
    this.code = code;
  }
}
