package org.orrery.terrain.elevation.internal.bake;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.Serializable;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.orrery.terrain.elevation.internal.set.TileFile;

/**
 * Where a bake keeps its work, beside the set, until the set is whole. Every file in it takes its
 * name only once it is whole, and the name says what it was made from. So whatever a killed bake
 * left can be used again, and nothing stale can.
 *
 * @param root the folder, as {@link BakeTask#textOf} gives it
 */
record WorkFolder(String root) implements Serializable {
  static WorkFolder of(Path set) {
    return new WorkFolder(BakeTask.textOf(set.resolveSibling(set.getFileName() + ".baking")));
  }

  Path path() {
    return BakeTask.pathOf(root);
  }

  /** For files that are still being written. */
  Path scratch() {
    return path().resolve("scratch");
  }

  /** The tiles of the source with a {@linkplain Source#stamp stamp}. */
  Path staged(String stamp) {
    return path().resolve("staged").resolve(stamp.substring(0, 2)).resolve(stamp);
  }

  /** The message of a source that was refused. */
  Path refusal(String stamp) {
    return scratch().resolve(stamp + ".refused");
  }

  /** The set that is being made from the sources with a joint stamp. */
  Path draft(String recipe) {
    return path().resolve("drafts").resolve(recipe);
  }

  /** Clears away what a bake that was cut off left unfinished, and drafts of other sources. */
  void tidy(String recipe) throws IOException {
    delete(scratch());
    Files.createDirectories(scratch());
    Files.createDirectories(draft(recipe));
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(path().resolve("drafts"))) {
      for (Path draft : drafts) {
        if (!draft.endsWith(recipe)) {
          delete(draft);
        }
      }
    }
  }

  /** Deletes a file of work that cannot be read, so that the next bake makes it again. */
  static IOException discard(Path file, IOException failure) throws IOException {
    if (failure instanceof ClosedByInterruptException) {
      return failure;
    }
    Files.deleteIfExists(file);
    return new IOException(
        "the bake's own file "
            + file
            + " was damaged ("
            + failure.getMessage()
            + "); bake again to remake it",
        failure);
  }

  static TileFile open(Path file) throws IOException {
    try {
      return new TileFile(file);
    } catch (IOException e) {
      throw discard(file, e);
    }
  }

  static byte[] read(TileFile file, long key) throws IOException {
    try {
      return file.read(key);
    } catch (IOException e) {
      throw discard(file.path(), e);
    }
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
