package org.orrery.terrain.elevation.internal.bake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.elevation.internal.decode.SourceFile;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.set.Manifest;

/** A file to bake, and what the caller says about it. */
public record Source(Path file, GridOptions options) {
  /** The sources in a file or, at any depth, a folder. */
  static List<Source> find(Source given) throws IOException {
    Path root = given.file.toAbsolutePath().normalize();
    if (!Files.exists(root)) {
      throw new NoSuchFileException(
          given.file.toString(),
          null,
          "no such elevation file or folder (looked for " + root + ")");
    }
    if (!Files.isDirectory(root)) {
      return List.of(new Source(root, given.options));
    }
    List<Source> found = new ArrayList<>();
    Files.walkFileTree(
        root,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && isHidden(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (!isHidden(file) && SourceFile.looksLikeElevation(file)) {
              found.add(new Source(file, given.options));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    if (found.isEmpty()) {
      throw new IOException(
          root
              + " holds no elevation files; add a folder of .hgt, .tif or .asc files, which may be"
              + " zipped, or of web tiles named z/x/y.png");
    }
    return found;
  }

  /** Changes whenever the file, a sidecar or the options do, so that stale work is never used. */
  String stamp() throws IOException {
    Hasher hasher = Hashing.sha256().newHasher().putInt(StagedSource.VERSION);
    List<Path> files = new ArrayList<>(SourceFile.sidecarsOf(file));
    files.add(file);
    for (Path each : files) {
      hasher.putString(each + "\0", UTF_8);
      // A broken link is reported when it is read, with the other bad files.
      if (Files.exists(each)) {
        hasher
            .putLong(Files.size(each))
            .putString(Files.getLastModifiedTime(each).toString(), UTF_8);
      }
    }
    return hasher.putBytes(optionBytes()).hash().toString().substring(0, 32);
  }

  byte[] optionBytes() {
    PartWriter part = new PartWriter(StageTask.OPTIONS);
    options.write(part);
    return Manifest.bytesOf(part);
  }

  private static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith(".") || name.equals("__MACOSX");
  }
}
