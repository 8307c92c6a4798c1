package org.orrery.streaming.store;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A game's chunk: a height, and padding that makes it span as many pages as a test needs. */
final class Tile {
  int height;
  int padding;

  static ChunkStore<Tile> in(WorldStore store, String tree) {
    return store.chunks(tree, key -> new Tile(), Tile::writeTo, Tile::readFrom);
  }

  /** Loads, edits and unloads one chunk. */
  static void edit(ChunkStore<Tile> tiles, long key, int height, int padding) throws IOException {
    Tile tile = tiles.load(key);
    tile.height = height;
    tile.padding = padding;
    tiles.markChanged(key);
    tiles.release(key, tile);
  }

  static int heightOf(ChunkStore<Tile> tiles, long key) throws IOException {
    Tile tile = tiles.load(key);
    tiles.release(key, tile);
    return tile.height;
  }

  void writeTo(OutputStream out) throws IOException {
    new DataOutputStream(out).writeInt(height);
    out.write(new byte[padding]);
  }

  static Tile readFrom(InputStream in) throws IOException {
    Tile tile = new Tile();
    tile.height = new DataInputStream(in).readInt();
    tile.padding = in.readAllBytes().length;
    return tile;
  }
}
