package org.orrery.terrain.elevation.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.orrery.terrain.elevation.internal.grid.Extent;

/** Reads any elevation file into a sink: picks the decoder, places the grid, and gives metres. */
public final class GridReader {
  private final SourceFile source;
  private final ReadingRules rules;
  private final ValueMeaning meaning;

  private GridReader(SourceFile source, ReadingRules rules) {
    this.source = source;
    this.rules = rules;
    meaning = new ValueMeaning(rules.options(), rules.firstRelease());
  }

  /**
   * Reads a file. An IllegalArgumentException from the sink is reported as the file's fault.
   *
   * @throws IOException naming the file, the cause and the remedy
   */
  public static void read(Path file, ReadingRules rules, HeightSink sink) throws IOException {
    if (!rules.options().encoding.isEmpty()) {
      rules.options().requireLayout("a raw grid");
    }
    try (SourceFile source = new SourceFile(file, rules)) {
      GridReader reader = new GridReader(source, rules);
      try {
        reader.read(sink);
      } catch (IllegalArgumentException e) {
        String cause = String.valueOf(e.getMessage());
        throw failure(
            file,
            RefusalAdvice.complete(cause, source.gdalName(), source.name(), reader.meaning),
            e);
      } catch (EOFException | ZipException e) {
        throw failure(
            file,
            "the archive is cut short or damaged (" + e.getMessage() + "); download it again",
            e);
      } catch (FileSystemException | ClosedByInterruptException e) {
        throw e;
      } catch (IOException e) {
        throw failure(file, String.valueOf(e.getMessage()), e);
      }
    }
  }

  static IOException failure(Path file, String cause, Throwable origin) {
    return new IOException("cannot read " + file + ": " + cause, origin);
  }

  private void read(HeightSink sink) throws IOException {
    FileBytes bytes = source.open();
    boolean plain = rules.firstRelease() || !rules.options().encoding.isEmpty();
    AuxiliaryXml auxiliary = new AuxiliaryXml(plain ? "" : source.sidecarText(".aux.xml"));
    Decoder decoder;
    try {
      decoder = decoderOf(bytes, auxiliary);
    } finally {
      // A refusal's command needs the meaning too.
      auxiliary.describe(meaning);
    }
    Decoder.Runs values = meaning.converting(sink::put);
    FileBytes maskFile = plain ? null : source.sidecar(".msk");
    TiffImage mask = maskFile == null ? null : TiffImage.maskIn(maskFile, decoder);
    decoder.checkLength();
    place(decoder, auxiliary, sink);
    decoder.read(values);
    if (mask != null) {
      mask.readAsMask(decoder.inRowOrder(values));
    }
  }

  private void place(Decoder decoder, AuxiliaryXml auxiliary, HeightSink sink) throws IOException {
    Extent extent = rules.options().extent;
    if (extent != null) {
      sink.begin(extent.lattice(decoder.columns(), decoder.rows()));
      return;
    }
    if (auxiliary.places()) {
      throw RefusalAdvice.convert("it is placed by its .aux.xml");
    }
    ProjectedGrid projected = decoder.projected();
    if (projected == null || !sink.begin(projected)) {
      sink.begin(decoder.lattice());
    } else if (meaning.mapIsInFeet && !meaning.statesUnit()) {
      throw new IllegalArgumentException(
          "its map is in feet, and it does not say whether its heights are; add it with"
              + " ElevationMap.builder().scale(0.3048) for feet, or scale(1) for metres");
    }
  }

  private Decoder decoderOf(FileBytes bytes, AuxiliaryXml auxiliary) throws IOException {
    if (!rules.options().encoding.isEmpty()) {
      return RawDecoder.raw(bytes, rules, meaning);
    }
    if (bytes.size() == 0) {
      throw RefusalAdvice.damaged("it is empty");
    }
    if (SourceFile.endsWith(source.name(), ".hgt")) {
      return RawDecoder.srtm(bytes, source.name(), rules, meaning);
    }
    String start = ISO_8859_1.decode(bytes.read(0, Math.min(4, bytes.size()), "it")).toString();
    if (TiffDirectory.isTiff(start)) {
      return new TiffDecoder(bytes, auxiliary.system(), rules, meaning);
    }
    if (PngDecoder.isPng(start)) {
      return new PngDecoder(bytes, WebTile.named(source.path()), rules);
    }
    if (SourceFile.endsWith(source.name(), ".asc") || AsciiDecoder.startsWithHeader(bytes)) {
      WellKnownText system = new WellKnownText(source.sidecarText(".prj"));
      return new AsciiDecoder(
          bytes, system.isEmpty() ? auxiliary.system() : system, rules, meaning);
    }
    String cause = "it is not a GeoTIFF, an SRTM .hgt, an ESRI ASCII grid or a PNG. ";
    // GDAL reads these through libraries that cannot look inside an archive.
    if (source.isPacked() && (start.startsWith("CDF") || start.endsWith("HDF"))) {
      throw new IllegalArgumentException(
          cause + "It holds NetCDF or HDF data; unpack it, and read that for the next step");
    }
    throw RefusalAdvice.translate(
        cause
            + "For a raw grid, give ElevationMap.builder() its size, encoding and edgesDegrees;"
            + " convert another format",
        "-b 1");
  }
}
