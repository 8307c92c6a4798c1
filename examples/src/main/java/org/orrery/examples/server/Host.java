package org.orrery.examples.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.orrery.streaming.store.WorldStore;

/**
 * The server's process. It prints its port, plays until it has run so many ticks with each count of
 * clients, prints a summary of its world, and saves.
 */
public final class Host {
  private Host() {}

  /** Takes the save file, the ticks to run with one client, and those to run with two. */
  public static void main(String[] args) throws IOException {
    List<Connection> clients = new ArrayList<>();
    try (WorldStore store = WorldStore.open(Path.of(args[0]), Runnable::run);
        ServerSocket door = new ServerSocket(0, 2, InetAddress.getLoopbackAddress())) {
      SharedWorld shared = SharedWorld.loadOrCreate(store);
      door.setSoTimeout(Protocol.PATIENCE_MILLIS);
      System.out.println(door.getLocalPort());
      for (int stage = 1; stage < args.length; stage++) {
        clients.add(new Connection(door.accept(), shared));
        for (int left = Integer.parseInt(args[stage]); left > 0; left--) {
          tick(shared, clients);
        }
        System.out.println(SharedWorld.summary(shared.world(), shared.planet()));
      }
      shared.save(store);
    }
    for (Connection client : clients) {
      client.close();
    }
  }

  private static void tick(SharedWorld shared, List<Connection> clients) throws IOException {
    for (Connection client : clients) {
      client.readRequest();
    }
    shared.step(Shard.TICK_SECONDS);
    for (Connection client : clients) {
      client.sendChanges();
    }
  }
}
