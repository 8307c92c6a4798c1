package org.orrery.examples.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a {@link Host} and two {@link Client}s as processes of their own, over loopback. Ada plays
 * alone, Ben joins late, and both play on after the host has restarted from its save.
 */
public final class Match implements AutoCloseable {
  private record Child(String name, Process process, BufferedReader output) {
    String readLine() throws IOException {
      String line = output.readLine();
      if (line == null) {
        throw new IOException(name + " ended early; its error is above");
      }
      return line;
    }

    void tell(String line) throws IOException {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    }
  }

  private final List<Process> processes = new ArrayList<>();
  private final Path folder = Files.createTempDirectory("orrery-match");
  private final Path save = folder.resolve("world.save");

  public Match() throws IOException {}

  /** Plays three stages of so many ticks, and throws if the three processes ever disagree. */
  public void play(int ticks, PrintStream out) throws IOException {
    Child ada = start("Ada", Client.class, "Ada");
    Child ben = start("Ben", Client.class, "Ben");
    Child host = start("The server", Host.class, save, ticks, ticks);
    String port = host.readLine();
    ada.tell(port);
    out.println("Ada has played alone: " + host.readLine());
    ben.tell(port);
    out.println(compare("Ben has joined late", host, ada, ben));

    Child restarted = start("The restarted server", Host.class, save, 0, ticks);
    port = restarted.readLine();
    ada.tell(port);
    out.println("The server has restarted from its save: " + restarted.readLine());
    ben.tell(port);
    out.println(compare("Both have played on", restarted, ada, ben));
  }

  @Override
  public void close() throws IOException {
    for (Process process : processes) {
      process.destroy();
      process.onExit().join();
    }
    Files.deleteIfExists(save);
    Files.deleteIfExists(folder.resolve("world.save-journal"));
    Files.delete(folder);
  }

  private static String compare(String stage, Child host, Child... clients) throws IOException {
    String truth = host.readLine();
    for (Child client : clients) {
      String copy = client.readLine();
      if (!copy.equals(truth)) {
        throw new IllegalStateException(
            stage + ": the server has " + truth + ", but " + client.name + " has " + copy);
      }
    }
    return stage + ", and all three processes agree: " + truth;
  }

  private Child start(String name, Class<?> main, Object... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx128m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    for (Object arg : args) {
      command.add(arg.toString());
    }
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    processes.add(process);
    return new Child(
        name, process, new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8)));
  }
}
