package org.orrery.terrain.elevation.internal.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.SampleEncoding;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.Grids;

class SavedGridTest {
  private static final PartFormat FORMAT = new PartFormat("TEST", "map", 1);
  private static final int HEADER_BYTES = 20;

  @TempDir Path folder;

  private final ElevationMap.Builder layout =
      ElevationMap.builder()
          .size(2, 2)
          .encoding(SampleEncoding.UINT8)
          .centresDegrees(1, 2, 3, 4)
          .scale(0.1)
          .offset(-7)
          .voidValue(9);
  private final Grid inMemory = Grids.of(layout.build(new float[] {1, 2, 9, 4}));

  @Test
  void aFileIsSavedByReferenceAndADifferentOneIsNoticed() throws IOException {
    Path file = Files.write(folder.resolve("map.raw"), new byte[] {1, 2, 9, 4});
    byte[] saved = save(Grids.of(layout.read(file)));
    assertThat(save(load(saved))).isEqualTo(saved);
    Files.write(file, new byte[] {1, 2, 9, 5});
    assertThatIOException()
        .isThrownBy(() -> load(saved))
        .withMessageContainingAll("map.raw", "different");
    Files.delete(file);
    assertThatIOException()
        .isThrownBy(() -> load(saved))
        .withMessageContainingAll("map.raw", "no such");
    assertThat(load(saved, inMemory)).as("an open map with the same heights").isSameAs(inMemory);
  }

  @Test
  void aFileThatTheFirstReleaseMisreadKeepsTheGroundThatWasSaved() throws IOException {
    String grid = "ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n100\n";
    Path file = Files.writeString(folder.resolve("feet.asc"), grid);
    // That release passed over the unit, so it saved the hash of a file with none.
    byte[] saved = save(Grids.of(ElevationMap.read(file)));
    Files.writeString(folder.resolve("feet.prj"), "Zunits FEET");
    assertThat(ElevationMap.read(file).sample(0, 0)).isLessThan(31);
    assertThat(load(saved).max()).isEqualTo(100);
    assertThat(save(load(saved))).isEqualTo(saved);
  }

  @Test
  void anArrayIsSavedWhole() throws IOException {
    Grid loaded = load(save(inMemory));
    assertThat(loaded.heightAtDegrees(1.2, 3.1)).isEqualTo(inMemory.heightAtDegrees(1.2, 3.1));
  }

  @Test
  void aGlobeWithJoinedSamplesLoadsBitForBit() throws IOException {
    float[] samples = new float[8 * 3];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = i % 5 == 0 ? Float.NaN : i * 0.37f;
    }
    byte[] saved =
        save(
            Grids.of(
                ElevationMap.builder().size(8, 3).centresDegrees(-90, 90, 0, 360).build(samples)));
    assertThat(save(load(saved))).isEqualTo(saved);
  }

  @Test
  void formatOneStillOpens() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("format1.bin")) {
      Grid embedded = PartReader.read(in, FORMAT, part -> SavedGrid.read(part, List.of()));
      assertThat(embedded.hash()).isEqualTo(inMemory.hash());
      Grid referred = PartReader.read(in, FORMAT, part -> SavedGrid.read(part, List.of(embedded)));
      assertThat(referred).isSameAs(embedded);
    }
  }

  @Test
  void aFlippedBitBehindAMendedChecksumNeverGivesOtherGround() throws IOException {
    Path file = Files.write(folder.resolve("map.raw"), new byte[] {1, 2, 9, 4});
    for (byte[] saved : List.of(save(inMemory), save(Grids.of(layout.read(file))))) {
      int end = saved.length - Integer.BYTES;
      for (int bit = 8 * HEADER_BYTES; bit < 8 * end; bit++) {
        byte[] damaged = saved.clone();
        damaged[bit / 8] ^= (byte) (1 << (bit % 8));
        CRC32C checksum = new CRC32C();
        checksum.update(damaged, HEADER_BYTES, end - HEADER_BYTES);
        ByteBuffer.wrap(damaged).putInt(end, (int) checksum.getValue());
        try {
          assertThat(load(damaged).hash()).isEqualTo(inMemory.hash());
        } catch (IOException refusal) {
          assertThat(refusal).hasMessageMatching("(?s).*(damaged|elevation file).*");
        }
      }
    }
  }

  private static byte[] save(Grid grid) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    SavedGrid.write(grid, part);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    part.writeTo(bytes);
    return bytes.toByteArray();
  }

  private static Grid load(byte[] saved, Grid... open) throws IOException {
    return PartReader.read(
        new ByteArrayInputStream(saved), FORMAT, part -> SavedGrid.read(part, List.of(open)));
  }
}
