package org.orrery.terrain.elevation.internal.set;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * Every pack of a set, with its {@linkplain TileFile#fingerprint fingerprint}. It is what tells a
 * pack that was lost or swapped from ground that was never baked.
 */
public final class PackIndex {
  public static final String FILE = "index";

  private static final PartFormat FORMAT = new PartFormat("DEMI", "index of an elevation set", 1);

  /** For each layer and each of its levels in turn: the sorted keys, and their fingerprints. */
  private final List<long[]> keys = new ArrayList<>();

  private final List<long[]> fingerprints = new ArrayList<>();

  /** Adds the next level's packs, sorted by key. */
  public void add(SortedMap<Long, Long> packs) {
    keys.add(packs.keySet().stream().mapToLong(Long::longValue).toArray());
    fingerprints.add(packs.values().stream().mapToLong(Long::longValue).toArray());
  }

  /** The fingerprint of a pack, or null if the set has none there. */
  @Nullable Long find(int level, long key) {
    int at = level < keys.size() ? Arrays.binarySearch(keys.get(level), key) : -1;
    return at < 0 ? null : fingerprints.get(level)[at];
  }

  public byte[] toBytes() {
    PartWriter part = new PartWriter(FORMAT);
    part.writeInt(keys.size());
    for (int level = 0; level < keys.size(); level++) {
      part.writeInt(keys.get(level).length);
      for (int i = 0; i < keys.get(level).length; i++) {
        part.writeLong(keys.get(level)[i]);
        part.writeLong(fingerprints.get(level)[i]);
      }
    }
    return Manifest.bytesOf(part);
  }

  static PackIndex read(byte[] bytes) throws IOException {
    return PartReader.read(
        new ByteArrayInputStream(bytes),
        FORMAT,
        part -> {
          PackIndex index = new PackIndex();
          for (int levels = part.readCount(4); levels > 0; levels--) {
            TreeMap<Long, Long> packs = new TreeMap<>();
            for (int count = part.readCount(16); count > 0; count--) {
              packs.put(part.readLong(), part.readLong());
            }
            index.add(packs);
          }
          return index;
        });
  }
}
