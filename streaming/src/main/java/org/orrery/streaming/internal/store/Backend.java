package org.orrery.streaming.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;

/**
 * A database that holds one save's rows for one writer. It is called by one thread at a time, and
 * its {@code toString} is what messages call the save.
 */
public interface Backend extends Closeable {
  /** Where a save is, or is to be. */
  interface Location {
    /** Becomes the writer of the save, which is made empty if there is none. */
    Backend open() throws IOException;

    /** Makes a new save, whole or not at all, and refuses to replace one. */
    void create(Batch contents) throws IOException;
  }

  /** A write failed, but may have been stored all the same; {@link #settle} finds out. */
  final class UnsettledWriteException extends IOException {
    private static final long serialVersionUID = 1;

    public UnsettledWriteException(String message, Throwable cause) {
      super(message, cause);
    }
  }

  /** Adds the committed rows to a collection, and returns the manifest. Called once, first. */
  Manifest list(Collection<Row> rows) throws IOException;

  /** A row's bytes, which have passed their checksum. */
  byte[] read(Row row) throws IOException;

  /** Writes all of a batch or none of it. */
  void write(Batch batch) throws IOException;

  /** Whether the write that threw {@link UnsettledWriteException} was stored. */
  boolean settle() throws IOException;

  /** The exception for contents that make no sense. */
  IOException damaged(String cause);
}
