package org.orrery.terrain.elevation.internal.set;

import com.google.common.hash.Hashing;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** A file of encoded tiles, and then their directory. It holds no handle. Immutable. */
public final class TileFile {
  private static final PartFormat FORMAT = new PartFormat("DEMT", "list of elevation tiles", 1);

  private record Entry(long offset, int length, int checksum) {}

  private final Path path;
  private final Map<Long, Entry> entries = new LinkedHashMap<>();
  private final byte[] note;
  private final long fingerprint;

  /** Reads a file's directory. */
  public TileFile(Path path) throws IOException {
    this.path = path;
    long size = Files.size(path) - Integer.BYTES;
    int length = size < 0 ? -1 : ByteBuffer.wrap(bytesAt(size, Integer.BYTES)).getInt();
    if (length < 0 || length > size) {
      throw new IOException("it is cut short");
    }
    byte[] directory = bytesAt(size - length, length);
    fingerprint = Hashing.sha256().hashBytes(directory).asLong();
    note = PartReader.read(new ByteArrayInputStream(directory), FORMAT, this::readEntries);
  }

  public Path path() {
    return path;
  }

  /** Stands for the whole content, as the directory holds every tile's checksum. */
  public long fingerprint() {
    return fingerprint;
  }

  /** The {@linkplain Level#key keys} of its tiles. */
  public Set<Long> keys() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  /** What the writer had to say of the tiles. */
  public InputStream note() {
    return new ByteArrayInputStream(note);
  }

  /** The bytes of one of its tiles, checked. */
  public byte[] read(long key) throws IOException {
    Entry entry = Objects.requireNonNull(entries.get(key));
    byte[] bytes = bytesAt(entry.offset, entry.length);
    if (checksum(bytes) != entry.checksum) {
      throw new IOException(
          "the tile at row "
              + Level.rowOf(key)
              + ", column "
              + Level.columnOf(key)
              + " fails its checksum");
    }
    return bytes;
  }

  private byte[] readEntries(PartReader part) throws IOException {
    long offset = 0;
    for (int count = part.readCount(16); count > 0; count--) {
      long key = part.readLong();
      int length = Checks.wholeWithin("a tile's length", part.readInt(), 1, TileCodec.MOST_BYTES);
      entries.put(key, new Entry(offset, length, part.readInt()));
      offset += length;
    }
    return part.readBytes();
  }

  private byte[] bytesAt(long offset, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    try (SeekableByteChannel channel = Files.newByteChannel(path)) {
      channel.position(offset);
      while (bytes.hasRemaining()) {
        if (channel.read(bytes) < 0) {
          throw new IOException("it is cut short");
        }
      }
    }
    return bytes.array();
  }

  private static int checksum(byte[] bytes) {
    return Hashing.crc32().hashBytes(bytes).asInt();
  }

  /** Writes a file under a temporary name, so that one with its own name is always whole. */
  public static final class Writer implements Closeable {
    private final Path temporary;
    private final FileChannel channel;
    private final OutputStream out;
    private final Map<Long, Entry> entries = new LinkedHashMap<>();

    /** Takes a folder for the temporary file, on the same disk as the final one. */
    public Writer(Path scratch) throws IOException {
      // Not createTempFile, whose files only their owner can read.
      temporary = scratch.resolve(UUID.randomUUID() + ".tmp");
      channel =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
    }

    public void add(long key, byte[] tile) throws IOException {
      entries.put(key, new Entry(0, tile.length, checksum(tile)));
      out.write(tile);
    }

    /** Ends the file and names it. A durable one is on the disk before it has its name. */
    public void finish(Path path, byte[] note, boolean durable) throws IOException {
      PartWriter part = new PartWriter(FORMAT);
      part.writeInt(entries.size());
      entries.forEach(
          (key, entry) -> {
            part.writeLong(key);
            part.writeInt(entry.length);
            part.writeInt(entry.checksum);
          });
      part.writeBytes(note);
      byte[] directory = Manifest.bytesOf(part);
      out.write(directory);
      out.write(ByteBuffer.allocate(Integer.BYTES).putInt(directory.length).array());
      out.flush();
      if (durable) {
        channel.force(false);
      }
      channel.close();
      Files.createDirectories(Objects.requireNonNull(path.getParent()));
      Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
      channel.close();
      Files.deleteIfExists(temporary);
    }
  }
}
