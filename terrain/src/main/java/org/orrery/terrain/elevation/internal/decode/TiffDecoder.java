package org.orrery.terrain.elevation.internal.decode;

import java.io.IOException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;
import org.orrery.terrain.elevation.internal.grid.SampleType;

/** Reads a GeoTIFF of one band of heights, and the mask that may follow it in the file. */
final class TiffDecoder implements Decoder {
  private static final int PHOTOMETRIC = 262;
  private static final int COLOUR_MAP = 320;
  private static final int EXTRA_SAMPLES = 338;
  private static final int PALETTE = 3;

  private final int columns;
  private final int rows;
  private final ValueMeaning meaning;
  private final GeoTags geo;
  private final TiffImage image;
  private final @Nullable TiffImage mask;
  private final boolean southFirst;

  /** Takes the system that a sidecar gives, which stands in if the file has none. */
  TiffDecoder(FileBytes bytes, WellKnownText sidecar, ReadingRules rules, ValueMeaning meaning)
      throws IOException {
    this.meaning = meaning;
    TiffDirectory tags = TiffDirectory.first(bytes);
    geo = new GeoTags(tags, sidecar, meaning);
    geo.describe(rules.firstRelease());
    long bits = tags.whole(TiffImage.BITS_PER_SAMPLE, 1);
    if (bits == 16 && tags.whole(TiffImage.SAMPLE_FORMAT, 1) == 2) {
      meaning.usualVoid = SampleType.INT16.usualVoid();
    }
    requireOneBand(tags, bits);
    meaning.palette = tags.whole(PHOTOMETRIC, 1) == PALETTE;
    if (meaning.palette && !rules.firstRelease() && isGrey(tags.numbers(COLOUR_MAP))) {
      throw RefusalAdvice.translate(
          "its values are the indices of a palette of greys; turn them into the greys",
          "-expand gray");
    }
    rules.checkSize(tags.whole(TiffDirectory.WIDTH, 0), tags.whole(TiffDirectory.LENGTH, 0));
    columns = (int) tags.whole(TiffDirectory.WIDTH, 0);
    rows = (int) tags.whole(TiffDirectory.LENGTH, 0);
    image = new TiffImage(bytes, tags, false);
    TiffDirectory maskTags = rules.firstRelease() ? null : tags.mask();
    mask = maskTags == null ? null : new TiffImage(bytes, maskTags, true);
    southFirst = rules.options().extent == null && geo.isSouthFirst();
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public SampleLattice lattice() throws IOException {
    return geo.lattice(columns, rows);
  }

  @Override
  public @Nullable ProjectedGrid projected() throws IOException {
    return geo.projected(columns, rows);
  }

  @Override
  public void read(Runs runs) throws IOException {
    image.read(meaning.declaredVoid == null ? 0 : Float.NaN, inRowOrder(runs));
    if (mask != null) {
      mask.readAsMask(inRowOrder(runs));
    }
  }

  @Override
  public Runs inRowOrder(Runs runs) {
    return southFirst
        ? (row, column, values, count) -> runs.put(rows - 1 - row, column, values, count)
        : runs;
  }

  private static void requireOneBand(TiffDirectory tags, long bits) throws IOException {
    long bands = tags.whole(TiffImage.SAMPLES_PER_PIXEL, 1);
    String cause = "it has " + bands + " bands, and heights need exactly one";
    if (bits == 8 && (bands == 3 || bands == 4)) {
      throw RefusalAdvice.decodeColours(cause, bands == 4);
    }
    if (bands == 2 && tags.whole(EXTRA_SAMPLES, 0) != 0) {
      throw RefusalAdvice.translate(
          cause + "; turn its alpha into a mask",
          "-b 1 -mask 2 --config GDAL_TIFF_INTERNAL_MASK YES");
    }
    if (bands != 1) {
      throw RefusalAdvice.translate(cause + "; if the first holds the heights, keep it", "-b 1");
    }
  }

  /** A colour map lists all the reds, then the greens, then the blues. */
  private static boolean isGrey(double[] colours) {
    int count = colours.length / 3;
    return IntStream.range(0, 2 * count).allMatch(i -> colours[i] == colours[i + count]);
  }
}
