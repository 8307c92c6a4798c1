package org.orrery.terrain.elevation.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of an elevation file, read in place, or unpacked first from a zip or a gzip. */
final class Input implements Closeable {
  private static final Pattern GRID_NAME =
      Pattern.compile("(?i)(?!__MACOSX/).*\\.(hgt|tiff?|asc|png|raw|r16|r32|img|bil|bin)");
  private static final Pattern PACKED_NAME = Pattern.compile("(?i).*\\.(zip|gz)");
  private static final int PROJECTION_BYTES = 1 << 16;

  private final String name;
  private final String gdalName;
  private final String projection;
  private final @Nullable SeekableByteChannel channel;
  private final byte[] unpacked;
  private final long size;

  private Input(
      String name,
      String gdalName,
      String projection,
      @Nullable SeekableByteChannel channel,
      byte[] unpacked)
      throws IOException {
    this.name = name;
    this.gdalName = gdalName;
    this.projection = projection;
    this.channel = channel;
    this.unpacked = unpacked;
    this.size = channel == null ? unpacked.length : channel.size();
  }

  static Input open(Path file, GridOptions options) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(
          file.toString(),
          null,
          "no such elevation file (looked for " + file.toAbsolutePath() + ")");
    }
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("it is a folder or a device; pass the file itself");
    }
    String name = String.valueOf(file.getFileName());
    // A raw grid can start with any bytes, so only its name can say that it is packed.
    if (PACKED_NAME.matcher(name).matches()) {
      try (InputStream in = Files.newInputStream(file)) {
        String stem = name.substring(0, name.lastIndexOf('.'));
        if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
          return unzip(file, in, options);
        }
        try (InputStream gzip = new GZIPInputStream(in, 1 << 16)) {
          return new Input(
              stem, "/vsigzip/" + file, projectionBeside(file, stem), null, unpack(gzip, options));
        }
      }
    }
    return new Input(
        name,
        file.toString(),
        projectionBeside(file, name),
        Files.newByteChannel(file),
        new byte[0]);
  }

  /** Names the file in a failure that does not already. */
  static IOException explain(Path file, IOException failure) {
    if (failure instanceof FileSystemException) {
      return failure;
    }
    String cause =
        failure instanceof EOFException || failure instanceof ZipException
            ? "the archive is cut short or damaged ("
                + failure.getMessage()
                + "); download it again"
            : failure.getMessage();
    return new IOException("cannot read " + file + ": " + cause, failure);
  }

  /** The name of the file, or of the entry that was unpacked, without folders. */
  String name() {
    return name;
  }

  /** The name by which GDAL's tools open the same bytes. */
  String gdalName() {
    return gdalName;
  }

  /** The text of the accompanying .prj file, or nothing. */
  String projection() {
    return projection;
  }

  long size() {
    return size;
  }

  /** Refuses a range of bytes that the file does not hold. */
  void require(long offset, long length, String what) {
    if (offset < 0 || length < 0 || length > size - offset) {
      throw Remedy.cutShort(
          "%s needs %s bytes from byte %s, but the file has %s in all"
              .formatted(what, length, offset, size));
    }
  }

  /** Reads a range of bytes into a buffer of their own. */
  ByteBuffer read(long offset, long length, String what) throws IOException {
    require(offset, length, what);
    if (length > Integer.MAX_VALUE - 8) {
      throw Remedy.convert(what + " is over 2 GB");
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) length);
    if (channel == null) {
      return bytes.put(unpacked, (int) offset, (int) length).flip();
    }
    channel.position(offset);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes) < 0) {
        throw Remedy.cutShort("it shrank while it was read");
      }
    }
    return bytes.flip();
  }

  /** The bytes from the start, as a stream that need not be closed. */
  InputStream stream() throws IOException {
    return channel == null
        ? new ByteArrayInputStream(unpacked)
        : Channels.newInputStream(channel.position(0));
  }

  @Override
  public void close() throws IOException {
    if (channel != null) {
      channel.close();
    }
  }

  private static Input unzip(Path file, InputStream in, GridOptions options) throws IOException {
    List<String> names = new ArrayList<>();
    byte[] bytes = new byte[0];
    String projection = "";
    try (ZipInputStream zip =
        new ZipInputStream(new BufferedInputStream(in, 1 << 16), ISO_8859_1)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        String name = entry.getName();
        if (GRID_NAME.matcher(name).matches()) {
          names.add(name);
          if (names.size() > 1) {
            throw new IllegalArgumentException(
                "it holds more than one grid, " + names + "; unzip it and read the one you want");
          }
          bytes = unpack(zip, options);
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".prj") && !name.startsWith("__")) {
          projection = new String(zip.readNBytes(PROJECTION_BYTES), ISO_8859_1);
        }
      }
    }
    if (names.isEmpty()) {
      throw Remedy.damaged("it is not a zip that holds a .hgt, .tif, .asc, .png or raw grid");
    }
    String entry = names.get(0);
    String name = entry.substring(entry.lastIndexOf('/') + 1);
    return new Input(name, "/vsizip/" + file + "/" + entry, projection, null, bytes);
  }

  // The array grows only with bytes that really arrive, whatever the archive claims.
  private static byte[] unpack(InputStream in, GridOptions options) throws IOException {
    long limit =
        Math.min(
            Math.min(16L * options.maxSamples + (1 << 20), Integer.MAX_VALUE - 16),
            Runtime.getRuntime().maxMemory() / 4);
    byte[] bytes = in.readNBytes((int) limit);
    if (in.read() >= 0) {
      throw new IllegalArgumentException(
          "it unpacks to over "
              + limit
              + " bytes, more than maxSamples or the heap allows; unpack it first");
    }
    return bytes;
  }

  private static String projectionBeside(Path file, String name) throws IOException {
    int dot = name.lastIndexOf('.');
    for (String ending : List.of(".prj", ".PRJ")) {
      Path beside = file.resolveSibling((dot < 0 ? name : name.substring(0, dot)) + ending);
      if (Files.isRegularFile(beside)) {
        try (InputStream in = Files.newInputStream(beside)) {
          return new String(in.readNBytes(PROJECTION_BYTES), ISO_8859_1);
        }
      }
    }
    return "";
  }
}
