package org.orrery.streaming.internal.store.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of an SQLite file straight from its pages, trusting nothing. SQLite itself gives
 * up on every row behind a damaged header or index page. See sqlite.org/fileformat2.html.
 */
final class PageReader implements Closeable {
  private static final int INTERIOR = 5;
  private static final int LEAF = 13;
  private static final int MAX_COLUMNS = 6;

  /** Where one row starts. */
  record Cell(int page, int offset) {}

  /** A row, with each column a {@code Long}, a {@code String}, a {@code byte[]} or null. */
  record Columns(long rowId, List<@Nullable Object> values) {}

  private final RandomAccessFile file;
  private final long length;
  private final ByteBuffer header;
  private final int pageSize;
  private final int pageCount;

  PageReader(Path path) throws IOException {
    file = new RandomAccessFile(path.toFile(), "r");
    length = file.length();
    header = bytesAt(0, 100);
    int claimed = header.getChar(16) == 1 ? 65_536 : header.getChar(16);
    pageSize = claimed >= 512 && Integer.bitCount(claimed) == 1 ? claimed : 4096;
    pageCount = (int) Math.min(Integer.MAX_VALUE - 1, (length + pageSize - 1) / pageSize);
  }

  int applicationId() {
    return header.getInt(68);
  }

  int userVersion() {
    return header.getInt(60);
  }

  /** The pages without children that can be reached from a table's first page. */
  BitSet leavesUnder(int root) throws IOException {
    BitSet seen = new BitSet();
    BitSet leaves = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      int number = waiting.pop();
      if (!isPage(number) || seen.get(number)) {
        continue;
      }
      seen.set(number);
      ByteBuffer page = page(number);
      if (page.get(0) == INTERIOR) {
        waiting.push(page.getInt(8));
        cellOffsets(page, 12).forEach(offset -> waiting.push(page.getInt(offset)));
      } else {
        leaves.set(number);
      }
    }
    return leaves;
  }

  /** The pages of rows that are not on the list of free pages, reachable or not. */
  BitSet leavesInUse() throws IOException {
    BitSet free = new BitSet();
    for (int trunk = header.getInt(32); isPage(trunk) && !free.get(trunk); ) {
      free.set(trunk);
      ByteBuffer page = page(trunk);
      for (int i = 0; i < Math.min(page.getInt(4), pageSize / 4 - 2); i++) {
        int number = page.getInt(8 + 4 * i);
        if (isPage(number)) {
          free.set(number);
        }
      }
      trunk = page.getInt(0);
    }
    BitSet leaves = new BitSet();
    for (int number = 2; number <= pageCount; number++) {
      leaves.set(number, !free.get(number) && page(number).get(0) == LEAF);
    }
    return leaves;
  }

  List<Cell> cellsOf(BitSet leaves) throws IOException {
    List<Cell> cells = new ArrayList<>();
    for (int leaf = leaves.nextSetBit(0); leaf >= 0; leaf = leaves.nextSetBit(leaf + 1)) {
      for (int offset : cellOffsets(page(leaf), 8)) {
        cells.add(new Cell(leaf, offset));
      }
    }
    return cells;
  }

  /** The row in a cell, with zeros for bytes that are lost; null if it cannot be one. */
  @Nullable Columns read(Cell cell, int maxBytes) throws IOException {
    ByteBuffer page =
        ByteBuffer.wrap(page(cell.page()).array(), cell.offset(), pageSize - cell.offset());
    try {
      long size = varint(page);
      long rowId = varint(page);
      // A row may be longer than a file that is cut short, but never by enough to use up memory.
      if (size < 1 || size > Math.min(maxBytes, length + (1 << 20))) {
        return null;
      }
      byte[] payload = payload(page, (int) size);
      return new Columns(rowId, columns(payload));
    } catch (BufferUnderflowException | IndexOutOfBoundsException notARow) {
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Joins what a cell holds itself to its chain of overflow pages. */
  private byte[] payload(ByteBuffer cell, int size) throws IOException {
    int least = (pageSize - 12) * 32 / 255 - 23;
    int fitted = least + (size - least) % (pageSize - 4);
    int most = pageSize - 35;
    int local = size <= most ? size : fitted <= most ? fitted : least;
    byte[] payload = new byte[size];
    cell.get(payload, 0, local);
    int next = local < size ? cell.getInt() : 0;
    for (int done = local; done < size && isPage(next); done += pageSize - 4) {
      ByteBuffer overflow = page(next);
      next = overflow.getInt();
      overflow.get(payload, done, Math.min(size - done, pageSize - 4));
    }
    return payload;
  }

  private static List<@Nullable Object> columns(byte[] payload) {
    ByteBuffer types = ByteBuffer.wrap(payload);
    int headerSize = (int) varint(types);
    ByteBuffer body = ByteBuffer.wrap(payload, headerSize, payload.length - headerSize);
    List<@Nullable Object> values = new ArrayList<>();
    while (types.position() < headerSize && values.size() <= MAX_COLUMNS) {
      values.add(column(varint(types), body));
    }
    return values;
  }

  private static @Nullable Object column(long type, ByteBuffer body) {
    if (type >= 12) {
      byte[] bytes = new byte[(int) Math.min((type - 12) / 2, body.remaining())];
      body.get(bytes);
      return type % 2 == 0 ? bytes : new String(bytes, UTF_8);
    }
    if (type == 8 || type == 9) {
      return type - 8;
    }
    if (type < 1 || type > 6) {
      return null;
    }
    long value = body.get();
    for (long left = type == 6 ? 7 : type == 5 ? 5 : type - 1; left > 0; left--) {
      value = (value << 8) | (body.get() & 0xff);
    }
    return value;
  }

  private static long varint(ByteBuffer bytes) {
    long value = 0;
    for (int i = 0; i < 8; i++) {
      byte next = bytes.get();
      value = (value << 7) | (next & 0x7f);
      if (next >= 0) {
        return value;
      }
    }
    return (value << 8) | (bytes.get() & 0xff);
  }

  private List<Integer> cellOffsets(ByteBuffer page, int headerBytes) {
    List<Integer> offsets = new ArrayList<>();
    for (int i = 0; i < Math.min(page.getChar(3), (pageSize - headerBytes) / 2); i++) {
      int offset = page.getChar(headerBytes + 2 * i);
      if (offset >= headerBytes && offset <= pageSize - 4) {
        offsets.add(offset);
      }
    }
    return offsets;
  }

  /** Page 1 holds the header and the schema, and never a row of ours. */
  private boolean isPage(int number) {
    return number >= 2 && number <= pageCount;
  }

  private ByteBuffer page(int number) throws IOException {
    return bytesAt((number - 1L) * pageSize, pageSize);
  }

  /** Reads what is there, and leaves zeros beyond the end of the file. */
  private ByteBuffer bytesAt(long position, int count) throws IOException {
    byte[] bytes = new byte[count];
    file.seek(position);
    file.readFully(bytes, 0, (int) Math.min(count, length - position));
    return ByteBuffer.wrap(bytes);
  }
}
