package org.orrery.terrain.elevation.internal.bake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Manifest;
import org.orrery.terrain.elevation.internal.set.PackIndex;
import org.orrery.terrain.elevation.internal.set.TileFile;

/** One run of a bake: stages every source, builds the levels in turn, and puts the set in place. */
public final class Bake {
  /** The shares of the progress at which staging and the finest level end. */
  private static final double STAGED = 0.45;

  private static final double MERGED = 0.65;
  private static final int MOST_LISTED = 100;

  private final Path target;
  private final WorkFolder work;
  private final TaskRunner runner;
  private final DoubleConsumer progress;

  /** By stamp, in order of path, which makes the set the same whatever order they were added in. */
  private final Map<String, Source> sources = new LinkedHashMap<>();

  private final String recipe;

  private Bake(List<Source> given, Path target, TaskRunner runner, DoubleConsumer progress)
      throws IOException {
    this.target = target;
    this.runner = runner;
    this.progress = progress;
    work = WorkFolder.of(target);
    Map<String, Source> byPath = new TreeMap<>();
    for (Source each : given) {
      for (Source source : Source.find(each)) {
        // A file that is added by itself keeps its own layout, in whatever folder it also is.
        if (!Files.isDirectory(each.file()) || !byPath.containsKey(source.file().toString())) {
          byPath.put(source.file().toString(), source);
        }
      }
    }
    for (Source source : byPath.values()) {
      sources.put(source.stamp(), source);
    }
    recipe = Manifest.hashOf(String.join("", sources.keySet()).getBytes(UTF_8)).substring(0, 32);
  }

  public static void run(List<Source> given, Path set, TaskRunner runner, DoubleConsumer progress)
      throws IOException {
    Path target = Files.exists(set) ? set.toRealPath() : set.toAbsolutePath().normalize();
    requireReplaceable(target);
    Bake bake = new Bake(given, target, runner, progress);
    Path folder = Files.createDirectories(bake.work.path());
    try (FileChannel channel =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (!tryLock(channel)) {
        throw new IOException("another bake is writing " + target + "; wait for it, or stop it");
      }
      bake.run();
    }
    WorkFolder.delete(folder);
    progress.accept(1);
  }

  private void run() throws IOException {
    progress.accept(0);
    work.tidy(recipe);
    stage();
    List<DraftLayer> layers = layers();
    double done = STAGED;
    for (double end = MERGED;
        !layers.stream().allMatch(DraftLayer::isWhole);
        end += (1 - end) * 0.7) {
      List<Runnable> tasks = new ArrayList<>();
      for (int i = 0; i < layers.size(); i++) {
        tasks.addAll(layers.get(i).isWhole() ? List.of() : layers.get(i).tasks(i));
      }
      runAll(tasks, done, end);
      for (int i = 0; i < layers.size(); i++) {
        if (!layers.get(i).isWhole()) {
          layers.get(i).finishLevel(i);
        }
      }
      done = end;
    }
    publish(layers);
  }

  private void stage() throws IOException {
    List<Runnable> tasks = new ArrayList<>();
    sources.forEach(
        (stamp, source) -> {
          if (!Files.exists(work.staged(stamp))) {
            tasks.add(
                new StageTask(work, BakeTask.textOf(source.file()), source.optionBytes(), stamp));
          }
        });
    runAll(tasks, STAGED * (sources.size() - tasks.size()) / sources.size(), STAGED);
    List<String> refusals = new ArrayList<>();
    for (String stamp : sources.keySet()) {
      if (Files.exists(work.refusal(stamp))) {
        refusals.add(new String(Files.readAllBytes(work.refusal(stamp)), UTF_8));
      } else if (!Files.exists(work.staged(stamp))) {
        throw new IOException(
            "a task's work is not in "
                + work.path()
                + "; every worker must see that folder at that path");
      }
    }
    if (!refusals.isEmpty()) {
      throw new IOException(
          Strings.lenientFormat(
              "%s of %s files could not be baked. Replace or remove them, and bake again: the work on the others is kept in %s.%s\n%s",
              refusals.size(),
              sources.size(),
              work.path(),
              refusals.size() > MOST_LISTED ? " The first " + MOST_LISTED + ":" : "",
              String.join("\n", refusals.subList(0, Math.min(MOST_LISTED, refusals.size())))));
    }
  }

  private List<DraftLayer> layers() throws IOException {
    Map<GlobeLattice, DraftLayer> layers = new TreeMap<>(GlobeLattice.ORDER);
    for (String stamp : sources.keySet()) {
      TileFile file = WorkFolder.open(work.staged(stamp));
      StagedSource staged = StagedSource.of(file);
      if (!file.keys().isEmpty()) {
        layers
            .computeIfAbsent(staged.lattice(), lattice -> new DraftLayer(work, recipe, lattice))
            .add(stamp, staged, file.keys());
      }
    }
    if (layers.isEmpty()) {
      throw new IOException("every sample of every file is a void; check their void value");
    }
    return new ArrayList<>(layers.values());
  }

  private void runAll(List<Runnable> tasks, double from, double to) throws IOException {
    if (!tasks.isEmpty()) {
      runner.runAll(
          tasks, done -> progress.accept(Math.min(to, from + (to - from) * done / tasks.size())));
    }
  }

  /** The set appears at its path whole, by a rename. An older one goes only then. */
  private void publish(List<DraftLayer> layers) throws IOException {
    PackIndex index = new PackIndex();
    List<Manifest.Layer> described = new ArrayList<>();
    layers.forEach(layer -> described.add(layer.publish(index)));
    byte[] indexBytes = index.toBytes();
    Path draft = work.draft(recipe);
    writeDurably(draft.resolve(PackIndex.FILE), indexBytes);
    writeDurably(
        draft.resolve(Manifest.FILE),
        new Manifest(described, Manifest.hashOf(indexBytes)).toBytes());
    requireReplaceable(target);
    if (Files.exists(target)) {
      Files.move(target, work.scratch().resolve("replaced"), StandardCopyOption.ATOMIC_MOVE);
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private static void writeDurably(Path file, byte[] bytes) throws IOException {
    Files.write(file, bytes);
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(false);
    }
  }

  /** Only an empty folder, or one that holds nothing but a set, is ever replaced. */
  private static void requireReplaceable(Path target) throws IOException {
    if (!Files.exists(target)) {
      return;
    }
    boolean isSet =
        Files.isRegularFile(target.resolve(Manifest.FILE))
            || Files.isRegularFile(target.resolve(PackIndex.FILE));
    Pattern ours =
        Pattern.compile("(manifest|index|\\d+/\\d+/\\d+_\\d+\\.tiles|(.*/)?\\.DS_Store)");
    try (Stream<Path> paths = Files.walk(target)) {
      Optional<Path> other =
          paths
              .filter(path -> !Files.isDirectory(path))
              .filter(
                  path ->
                      !isSet
                          || !ours.matcher(target.relativize(path).toString().replace('\\', '/'))
                              .matches())
              .findFirst();
      if (other.isPresent()) {
        throw new IOException(
            "baking to "
                + target
                + " would delete "
                + other.get()
                + ", which is no part of an elevation set; move it, or bake to another path");
      }
    }
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }
}
