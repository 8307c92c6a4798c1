package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a bake does with threads, failures and its own files, and what a set does with damage. */
class BakingTest {
  private static final int FILES = 4;

  @TempDir Path folder;

  private Path tiles;
  private Path set;

  @BeforeEach
  void writeTiles() throws IOException {
    tiles = Files.createDirectory(folder.resolve("tiles"));
    set = folder.resolve("a.dem");
    for (int i = 0; i < FILES; i++) {
      writeTile(i, 100 * i);
    }
    Files.writeString(tiles.resolve("readme.txt"), "Not a grid.");
  }

  @Test
  void theSameFilesGiveTheSameBytesHoweverTheWorkIsShared() throws IOException {
    List<Double> progress = new ArrayList<>();
    baker().onProgress(progress::add).bakeTo(set);
    assertThat(progress).isSorted().startsWith(0.0).endsWith(1.0).hasSizeGreaterThan(FILES);
    assertThat(folder.resolve("a.dem.baking")).doesNotExist();

    ExecutorService pool = Executors.newFixedThreadPool(3);
    ElevationSet.Baker backwards = ElevationSet.baker().executor(pool);
    IntStream.range(0, FILES).forEach(i -> backwards.add(tiles.resolve((FILES - 1 - i) + ".asc")));
    backwards.bakeTo(folder.resolve("pool.dem"));
    pool.shutdown();
    assertThat(contentOf(folder.resolve("pool.dem"))).isEqualTo(contentOf(set));

    baker()
        .cluster(
            tasks ->
                Stream.concat(tasks.stream(), tasks.stream()).forEach(task -> sent(task).run()))
        .bakeTo(folder.resolve("cluster.dem"));
    assertThat(contentOf(folder.resolve("cluster.dem"))).isEqualTo(contentOf(set));
  }

  @Test
  void aBakeThatIsCutOffAnywhereLeavesNoSetAndGoesOnFromThere() throws IOException {
    AtomicInteger total = new AtomicInteger();
    baker().executor(counting(total, Integer.MAX_VALUE)).bakeTo(folder.resolve("whole.dem"));
    AtomicInteger run = new AtomicInteger();
    for (int allowed = 1; allowed < total.get(); allowed++) {
      Executor dying = counting(run, allowed);
      assertThatIllegalStateException().isThrownBy(() -> baker().executor(dying).bakeTo(set));
      assertThatIOException()
          .isThrownBy(() -> ElevationSet.open(set))
          .withMessageContaining("no finished");
      Files.write(folder.resolve("a.dem.baking/scratch/torn.tmp"), new byte[5]);
    }
    baker().executor(counting(run, total.get())).bakeTo(set);
    assertThat(contentOf(set)).isEqualTo(contentOf(folder.resolve("whole.dem")));
  }

  @Test
  void everyBadFileIsNamedAndTheRestOfTheWorkIsKept() throws IOException {
    baker().bakeTo(set);
    Map<String, String> before = contentOf(set);
    Files.write(tiles.resolve("N10E010.hgt"), new byte[1000]);
    Files.write(tiles.resolve("packed.tif"), TestFiles.resource("zstd.tif"));
    assertThatIOException()
        .isThrownBy(() -> baker().bakeTo(set))
        .withMessageContainingAll(
            "2 of 6", "N10E010.hgt", "cut short", "packed.tif", "ZSTD", "gdal_translate");
    assertThat(contentOf(set)).as("the older set").isEqualTo(before);

    Files.delete(tiles.resolve("N10E010.hgt"));
    Files.delete(tiles.resolve("packed.tif"));
    writeTile(0, 5000);
    List<Integer> phases = new ArrayList<>();
    baker()
        .cluster(
            tasks -> {
              phases.add(tasks.size());
              tasks.forEach(Runnable::run);
            })
        .bakeTo(set);
    assertThat(phases.get(0)).as("only the file that changed is read again").isEqualTo(1);
    try (ElevationSet baked = ElevationSet.open(set)) {
      assertThat(baked.heightAtDegrees(1.5, 0.5)).isCloseTo(5000, within(1e-6));
    }
  }

  @Test
  void nothingButASetIsEverReplaced() throws IOException {
    assertThatIOException()
        .isThrownBy(() -> baker().bakeTo(tiles))
        .withMessageContaining("would delete");
    baker().bakeTo(set);
    Files.writeString(set.resolve("notes.txt"), "Mine.");
    assertThatIOException()
        .isThrownBy(() -> baker().bakeTo(set))
        .withMessageContaining("notes.txt");
  }

  @Test
  void mistakesAreNamed() throws IOException {
    assertThatIllegalStateException().isThrownBy(() -> ElevationSet.baker().bakeTo(set));
    assertThatIOException()
        .isThrownBy(() -> baker().add(folder.resolve("typo")).bakeTo(set))
        .withMessageContainingAll("typo", "no such");
    Path empty = Files.createDirectory(folder.resolve("empty"));
    assertThatIOException()
        .isThrownBy(() -> baker().add(empty).bakeTo(set))
        .withMessageContaining("no elevation files");
    assertThatIOException()
        .isThrownBy(() -> baker().cluster(tasks -> {}).bakeTo(set))
        .withMessageContaining("every worker must see");
    baker()
        .onProgress(
            share -> {
              if (share == 0) {
                assertThatIOException()
                    .isThrownBy(() -> baker().bakeTo(set))
                    .withMessageContaining("another bake");
              }
            })
        .bakeTo(set);
    ElevationSet closed = ElevationSet.open(set);
    closed.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> closed.heightAtDegrees(1, 1))
        .withMessageContaining("closed");
  }

  @Test
  void aDamagedTileFailsAloneAndOnlyWhileItIsDamaged() throws IOException {
    baker().bakeTo(set);
    Path pack;
    try (Stream<Path> packs = Files.list(set.resolve("0/0"))) {
      pack = packs.sorted().findFirst().orElseThrow();
    }
    byte[] whole = Files.readAllBytes(pack);
    byte[] damaged = whole.clone();
    damaged[10] ^= 4;
    Files.write(pack, damaged);
    try (ElevationSet open = ElevationSet.open(set)) {
      assertThatThrownBy(() -> open.heightAtDegrees(1.5, 0.5))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContainingAll(pack.getFileName().toString(), "checksum", "bake the set again");
      assertThat(open.heightAtDegrees(1.5, 11.5)).isCloseTo(300, within(1e-6));
      Files.delete(pack);
      assertThatThrownBy(() -> open.heightAtDegrees(1.5, 0.5)).hasMessageContaining("missing");
      Files.write(pack, whole);
      assertThat(open.heightAtDegrees(1.5, 0.5)).isZero();
    }
  }

  @Test
  void noFlippedBitOrCutInASetGivesOtherGround() throws IOException {
    baker().bakeTo(set);
    Random random = new Random(9);
    int refusals = 0;
    for (String name : contentOf(set).keySet()) {
      byte[] whole = Files.readAllBytes(set.resolve(name));
      for (int trial = 0; trial < 20; trial++) {
        byte[] damaged = Arrays.copyOf(whole, trial == 0 ? whole.length / 2 : whole.length);
        damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
        Files.write(set.resolve(name), damaged);
        try (ElevationSet open = ElevationSet.open(set)) {
          assertThat(open.heightAtDegrees(1.5, 4.5)).isCloseTo(100, within(1e-6));
        } catch (IOException | UncheckedIOException refusal) {
          refusals++;
        }
      }
      Files.write(set.resolve(name), whole);
    }
    assertThat(refusals).isGreaterThan(40);
  }

  /** The hash covers every byte of the set, so this pins the format and the arithmetic. */
  @Test
  @Tag("golden")
  void aBakeKeepsItsBits() throws IOException {
    Files.write(tiles.resolve("plain.tif"), TestFiles.resource("plain.tif"));
    baker().bakeTo(set);
    try (ElevationSet open = ElevationSet.open(set)) {
      assertThat(open.contentHash())
          .isEqualTo("dc06d90baacd78d020afc8d5e50da28bf43491aba8ed372d4a2bc5834faa2151");
    }
  }

  private ElevationSet.Baker baker() {
    return ElevationSet.baker().add(tiles);
  }

  /** Level ground, three degrees square, east of the tile before. */
  private void writeTile(int index, int height) throws IOException {
    Files.writeString(
        tiles.resolve(index + ".asc"),
        "ncols 100\nnrows 100\nxllcorner %s\nyllcorner 0\ncellsize 0.03\n".formatted(3 * index)
            + (height + " ").repeat(10_000));
  }

  private static Executor counting(AtomicInteger run, int allowed) {
    return task -> {
      if (run.get() >= allowed) {
        throw new IllegalStateException("killed");
      }
      run.incrementAndGet();
      task.run();
    };
  }

  private static Runnable sent(Runnable task) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(task);
      out.flush();
      return (Runnable)
          new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  private static Map<String, String> contentOf(Path set) throws IOException {
    Map<String, String> hashes = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(set)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        hashes.put(
            set.relativize(file).toString(),
            Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString());
      }
    }
    return hashes;
  }
}
