package org.orrery.terrain.elevation.internal.decode;

import com.google.common.collect.ImmutableSet;

/** What the EPSG code of a vertical system implies. GeoTIFF 1.1 may give nothing but the code. */
final class VerticalSystems {
  private static final ImmutableSet<Integer> DEPTHS =
      ImmutableSet.of(
          5336, 5612, 5614, 5706, 5715, 5734, 5739, 5789, 5831, 5861, 5862, 5863, 5864, 5865, 5866,
          5867, 5873, 6357, 6358, 6359, 7976, 8051, 8053, 8358, 8378, 8897, 9287, 9288, 9672);
  private static final ImmutableSet<Integer> IN_FEET =
      ImmutableSet.of(5614, 5754, 6130, 6131, 6132, 8050, 8051, 8228, 8897);
  private static final ImmutableSet<Integer> IN_SURVEY_FEET =
      ImmutableSet.of(5702, 6358, 6359, 6360, 8052, 8053);

  /** The only ones that Orrery 0.1 knew not to be in metres. */
  private static final ImmutableSet<Integer> FIRST_RELEASED =
      ImmutableSet.of(5754, 6130, 6131, 6132, 8050, 8228, 5702, 6360, 8052);

  private VerticalSystems() {}

  static boolean isDepth(int code) {
    return DEPTHS.contains(code);
  }

  /** Metres in the system's unit; 0 if it is in metres or is not known. */
  static double unit(int code, boolean firstRelease) {
    if (firstRelease && !FIRST_RELEASED.contains(code)) {
      return 0;
    }
    return IN_FEET.contains(code)
        ? LengthUnits.FOOT
        : IN_SURVEY_FEET.contains(code) ? LengthUnits.SURVEY_FOOT : 0;
  }
}
