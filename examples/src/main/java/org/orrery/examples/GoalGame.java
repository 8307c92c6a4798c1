package org.orrery.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.orrery.examples.goal.Level;
import org.orrery.examples.goal.Walk;

/**
 * Builds a level on a planet, saves it under target/goal-game, and has a new process load it and
 * walk to the goal. Given a save file, it plays that one instead.
 */
public final class GoalGame {
  private GoalGame() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 0) {
      System.exit(buildAndPlayInNewProcess(Path.of("target", "goal-game")));
    }
    try {
      Path save = Path.of(args[0]).toAbsolutePath();
      Level level = Level.load(save);
      System.out.println("Process " + ProcessHandle.current().pid() + " loaded " + level);
      boolean won = new Walk(level).play(save.resolveSibling("pictures"));
      System.exit(won ? 0 : 1);
    } catch (IOException e) {
      System.err.println("GoalGame failed: " + e.getMessage());
      System.exit(2);
    }
  }

  /** Returns the playing process's exit code, which is 0 if the level was won. */
  static int buildAndPlayInNewProcess(Path folder) throws IOException, InterruptedException {
    Path save = Files.createDirectories(folder).resolve("level.orrery");
    Level level = Level.build(42);
    level.save(save);
    System.out.println("Process " + ProcessHandle.current().pid() + " saved  " + level);

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process player =
        new ProcessBuilder(java, "-cp", classPath, GoalGame.class.getName(), save.toString())
            .redirectErrorStream(true)
            .start();
    player.getInputStream().transferTo(System.out);
    return player.waitFor();
  }
}
