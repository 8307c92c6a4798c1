package org.orrery.streaming.internal.store.sqlite;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.orrery.streaming.internal.store.Backend;
import org.orrery.streaming.internal.store.Batch;
import org.orrery.streaming.internal.store.RowIndex;

/** The place of a save file. */
public final class SqliteFile implements Backend.Location {
  private final Path path;

  /** Refuses, naming the dependency, if the driver is missing. */
  public SqliteFile(Path file) {
    path = file.toAbsolutePath();
    try {
      Database.loadDriver();
    } catch (NoClassDefFoundError e) {
      throw new IllegalStateException(
          "WorldStore needs the SQLite driver: add the dependency org.xerial:sqlite-jdbc:3.54.1.0,"
              + " and on the module path also \"requires org.xerial.sqlitejdbc;\"",
          e);
    }
  }

  @Override
  public Backend open() throws IOException {
    if (Files.notExists(path)) {
      try {
        create(Batch.wholeSave(List.of(), row -> new byte[0]));
      } catch (FileAlreadyExistsException e) {
        if (!Files.exists(path)) { // Otherwise a rival made it first, and the lock will decide.
          throw new IOException("the save " + path + " cannot be created: " + e, e);
        }
      }
    }
    return SqliteBackend.open(path);
  }

  /**
   * Makes the file under another name and then puts it in place, so no crash leaves half of one.
   */
  @Override
  public void create(Batch contents) throws IOException {
    if (Files.exists(path)) {
      throw new FileAlreadyExistsException(path.toString(), null, "delete it or pass a new name");
    }
    Path draft = path.resolveSibling("orrery-" + UUID.randomUUID() + ".tmp");
    Path folder = path.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try {
      SqliteBackend.create(draft, contents, path);
      RowIndex.open(SqliteBackend.open(draft)).close();
      if (Files.notExists(path)) { // A deleted save's journal would be played into the new one.
        Files.deleteIfExists(path.resolveSibling(path.getFileName() + "-journal"));
      }
      try {
        Files.createLink(path, draft); // Unlike a move, a link cannot replace a rival's file.
      } catch (UnsupportedOperationException | FileSystemException noLinks) {
        Files.move(draft, path);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  Path path() {
    return path;
  }
}
