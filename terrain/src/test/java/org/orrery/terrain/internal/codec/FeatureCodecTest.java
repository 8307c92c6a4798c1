package org.orrery.terrain.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.field.Samples;

class FeatureCodecTest {
  private static final PartFormat FORMAT = new PartFormat("TEST", "feature", 1);
  private static final TerrainRegistry REGISTRY =
      TerrainRegistry.builder().function("waves", Samples.WAVES).build();
  private static final Feature EVERYTHING = Feature.sum(List.copyOf(Samples.everyKind().values()));

  static byte[] write(Feature feature) throws IOException {
    PartWriter part = new PartWriter(FORMAT);
    FeatureCodec.write(part, feature);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    part.writeTo(out);
    return out.toByteArray();
  }

  private static Feature read(byte[] bytes, TerrainRegistry registry) throws IOException {
    return PartReader.read(
        new ByteArrayInputStream(bytes), FORMAT, part -> FeatureCodec.read(part, registry));
  }

  private static byte[] mended(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 20, bytes.length - 24);
    return ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) crc.getValue()).array();
  }

  @Test
  void everyKindComesBackWithItsBits() throws IOException {
    Feature loaded = read(write(EVERYTHING), REGISTRY);

    assertThat(loaded).isEqualTo(EVERYTHING);
    assertThat(Samples.hash(loaded)).isEqualTo(Samples.hash(EVERYTHING));
    assertThat(write(loaded)).isEqualTo(write(EVERYTHING));
  }

  @Test
  void formatOneStillOpens() throws IOException {
    try (InputStream in = FeatureCodecTest.class.getResourceAsStream("features-1.bin")) {
      assertThat(read(in.readAllBytes(), REGISTRY)).isEqualTo(EVERYTHING);
    }
  }

  @Test
  void missingNamesAndNewerGeneratorsAreRefusedByName() throws IOException {
    byte[] bytes = write(EVERYTHING);
    assertThatThrownBy(() -> read(bytes, TerrainRegistry.empty()))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("\"waves\"");
    assertThatThrownBy(() -> write(Feature.function(Samples.WAVES).range(-50, 50).build()))
        .hasMessageContaining("name(");
    bytes[23] = 2;
    assertThatThrownBy(() -> read(mended(bytes), REGISTRY))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("generator version 2");
  }

  @Test
  void damageBehindAMendedChecksumIsAnIoExceptionOrAValidFeature() throws IOException {
    byte[] good = write(EVERYTHING);
    Random random = new Random(5);
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
      byte[] bytes = good.clone();
      bytes[20 + random.nextInt(bytes.length - 24)] ^= (byte) (1 << random.nextInt(8));
      try {
        assertThat(read(mended(bytes), REGISTRY).highest()).isFinite();
      } catch (IOException expected) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(500);
  }
}
