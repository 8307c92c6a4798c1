package org.orrery.terrain.elevation.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.CharStreams;
import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** An elevation file with the sidecars that describe it, beside it or inside the same zip. */
public final class SourceFile implements Closeable {
  private static final String READABLE = "hgt|tiff?|asc|png|raw|r16|r32|img|bil|bin";
  private static final String FOREIGN = "dt[012]|nc4?|dem|flt|grd|jp2|bag|bt|cub|h5|hdf|xyz|webp";
  private static final Pattern READABLE_NAME = Pattern.compile("(?i).*\\.(" + READABLE + ")");
  private static final Pattern FOREIGN_NAME = Pattern.compile("(?i).*\\.(" + FOREIGN + ")");
  private static final int MOST_TEXT = 1 << 22;

  private final Path file;
  private final ReadingRules rules;
  private final Closer closer = Closer.create();
  private final Map<String, ZipEntry> entries = new LinkedHashMap<>();
  private @Nullable ZipFile zip;

  /** The grid's name, which in a zip has its folders. */
  private String name;

  private String gdalName;

  SourceFile(Path file, ReadingRules rules) {
    this.file = file;
    this.rules = rules;
    name = String.valueOf(file.getFileName());
    gdalName = file.toAbsolutePath().toString();
  }

  /**
   * Whether a file that was found in a folder looks like elevation data, readable or not. A PNG
   * does only if it is named as a web tile, as nothing else could place it.
   */
  public static boolean looksLikeElevation(Path file) throws IOException {
    String name = unpackedName(String.valueOf(file.getFileName()));
    if (endsWith(name, ".txt")) {
      try (FileBytes bytes = FileBytes.open(file)) {
        return AsciiDecoder.startsWithHeader(bytes);
      }
    }
    return WebTile.named(file) != null
        || endsWith(name, ".zip")
        || FOREIGN_NAME.matcher(name).matches()
        || (READABLE_NAME.matcher(name).matches() && !endsWith(name, ".png"));
  }

  /** The files beside one that can change how it is read. */
  public static List<Path> sidecarsOf(Path file) {
    List<Path> found = new ArrayList<>();
    String name = unpackedName(String.valueOf(file.getFileName()));
    for (String ending : List.of(".prj", ".aux.xml", ".msk")) {
      Path sidecar = beside(file, name, ending);
      if (sidecar != null) {
        found.add(sidecar);
      }
    }
    return found;
  }

  /** Opens the grid's bytes. A raw grid can start with any, so only a name says it is packed. */
  FileBytes open() throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(
          file.toString(), null, "no such elevation file (looked for " + gdalName + ")");
    }
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(
          "it is a folder or a device; pass the file itself, or bake a folder into an ElevationSet");
    }
    if (endsWith(name, ".zip")) {
      return unzip();
    }
    if (!endsWith(name, ".gz")) {
      return closer.register(FileBytes.open(file));
    }
    name = unpackedName(name);
    gdalName = "/vsigzip/" + gdalName;
    try (InputStream in = Files.newInputStream(file);
        InputStream gzip = new GZIPInputStream(in, 1 << 16)) {
      return closer.register(FileBytes.unpack(gzip, rules));
    }
  }

  Path path() {
    return file;
  }

  /** The name of the file, or of the entry that was unpacked, without folders. */
  String name() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** The name by which GDAL's tools open the grid: that of its label, if it has one. */
  String gdalName() {
    Path label = zip == null && endsWith(name, ".img") ? beside(file, name, ".lbl") : null;
    return label == null ? gdalName : label.toAbsolutePath().toString();
  }

  boolean isPacked() {
    return gdalName.startsWith("/vsi");
  }

  /** The sidecar with an ending such as ".prj", if there is one. It is closed with this. */
  @Nullable FileBytes sidecar(String ending) throws IOException {
    if (zip != null) {
      ZipEntry entry = entries.get(sidecarName(name, ending).toLowerCase(Locale.ROOT));
      for (ZipEntry other : entries.values()) {
        entry =
            entry == null && ending.equals(".prj") && endsWith(other.getName(), ending)
                ? other
                : entry;
      }
      return entry == null ? null : unpack(zip, entry);
    }
    Path sidecar = beside(file, name, ending);
    return sidecar == null ? null : closer.register(FileBytes.open(sidecar));
  }

  /** The text of a sidecar, or nothing. */
  String sidecarText(String ending) throws IOException {
    FileBytes bytes = sidecar(ending);
    if (bytes == null) {
      return "";
    }
    // An empty .prj is common, and means nothing. GDAL never leaves an empty .aux.xml.
    if (bytes.size() == 0 && ending.equals(".aux.xml")) {
      throw new IllegalArgumentException(
          "its .aux.xml is empty; export the file again, or remove that if it held nothing");
    }
    if (bytes.size() > MOST_TEXT) {
      throw RefusalAdvice.refuse("its %s file has over %s bytes; remove that", ending, MOST_TEXT);
    }
    return CharStreams.toString(AsciiTokens.readerOf(bytes));
  }

  @Override
  public void close() throws IOException {
    closer.close();
  }

  private FileBytes unzip() throws IOException {
    Path local = file;
    if (!file.getFileSystem().equals(FileSystems.getDefault())) {
      Path copy = FileBytes.temporaryFile(rules);
      closer.register(() -> Files.delete(copy));
      local = Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
    }
    ZipFile opened;
    try {
      opened = closer.register(new ZipFile(local.toFile(), ISO_8859_1));
    } catch (ZipException e) {
      throw RefusalAdvice.damaged("it is not a zip, or is cut short (" + e.getMessage() + ")");
    }
    zip = opened;
    for (ZipEntry entry : Collections.list(opened.entries())) {
      if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
        entries.put(entry.getName().toLowerCase(Locale.ROOT), entry);
      }
    }
    ZipEntry grid = onlyGrid();
    name = grid.getName();
    gdalName = "/vsizip/" + gdalName + "/" + name;
    return unpack(opened, grid);
  }

  private ZipEntry onlyGrid() {
    for (Pattern kind : List.of(READABLE_NAME, FOREIGN_NAME, Pattern.compile(".*"))) {
      List<ZipEntry> grids = new ArrayList<>(entries.values());
      grids.removeIf(entry -> !kind.matcher(entry.getName()).matches());
      if (grids.size() == 1) {
        return grids.get(0);
      }
      if (grids.size() > 1) {
        throw RefusalAdvice.refuse(
            "it holds more than one file that could be the grid, such as %s and %s; unzip it, and read the one you want or bake the folder",
            grids.get(0).getName(), grids.get(1).getName());
      }
    }
    throw RefusalAdvice.damaged("it is a zip with nothing in it");
  }

  private FileBytes unpack(ZipFile archive, ZipEntry entry) throws IOException {
    try (CheckedInputStream in =
        new CheckedInputStream(archive.getInputStream(entry), new CRC32())) {
      FileBytes bytes = closer.register(FileBytes.unpack(in, rules));
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " fails its checksum");
      }
      return bytes;
    }
  }

  private static @Nullable Path beside(Path file, String name, String ending) {
    for (String spelling : List.of(ending, ending.toUpperCase(Locale.ROOT))) {
      Path sidecar = file.resolveSibling(sidecarName(name, spelling));
      if (Files.isRegularFile(sidecar)) {
        return sidecar;
      }
    }
    return null;
  }

  /** GDAL's own sidecars add to a file's name, and the others replace its ending. */
  private static String sidecarName(String name, String ending) {
    boolean adds = ending.equalsIgnoreCase(".aux.xml") || ending.equalsIgnoreCase(".msk");
    return (adds ? name : FileBytes.stem(name)) + ending;
  }

  private static String unpackedName(String name) {
    return endsWith(name, ".gz") ? FileBytes.stem(name) : name;
  }

  static boolean endsWith(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
