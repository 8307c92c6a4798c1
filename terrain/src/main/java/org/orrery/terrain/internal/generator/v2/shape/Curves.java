package org.orrery.terrain.internal.generator.v2.shape;

/** Small shaping functions, in arithmetic that gives the same bits everywhere. */
public final class Curves {
  private Curves() {}

  /** Like {@link Math#min}, but quicker, since it need not order zeros or pass on a NaN. */
  public static double min(double a, double b) {
    return a < b ? a : b;
  }

  public static double max(double a, double b) {
    return a > b ? a : b;
  }

  public static double clamp(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
  }

  public static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** Goes smoothly from 0 at {@code from} to 1 at {@code to}, which may be the smaller. */
  public static double ease(double from, double to, double value) {
    double t = (value - from) * (1 / (to - from));
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
  }

  /** A bell that is 1 at 0, about a third at 1, and 0 from 2 on. */
  public static double bell(double value) {
    double room = max(0, 1 - 0.25 * value * value);
    return room * room * room * room;
  }

  /** Blends two {@code 0xRRGGBB} colours. */
  public static int mixRgb(int from, int to, double share) {
    int taken = (int) (share * 256);
    int kept = 256 - taken;
    return ((((from & 0xff00ff) * kept + (to & 0xff00ff) * taken) >>> 8) & 0xff00ff)
        | ((((from & 0xff00) * kept + (to & 0xff00) * taken) >>> 8) & 0xff00);
  }

  /** Lightens a colour, or darkens it if the amount, from -1 to 1, is negative. */
  public static int shadeRgb(int rgb, double amount) {
    return amount < 0 ? mixRgb(rgb, 0, -amount) : mixRgb(rgb, 0xffffff, 0.6 * amount);
  }
}
