package org.orrery.examples.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.ChaseCamera;
import org.orrery.spatial.Mirror;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.terrain.Edits;
import org.orrery.terrain.Planet;

/**
 * A player's process. For each port that it reads from its input, it plays there until the host
 * says goodbye, and prints a summary of its world. Its nodes and its camera outlive a change of
 * host.
 */
public final class Client {
  private static final int TICKS_BETWEEN_DIGS = 10;

  private final String name;
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Mirror mirror = world.mirror();
  private @Nullable ChaseCamera camera;
  private boolean hasRefused;
  private int ticks;

  private Client(String name) {
    this.name = name;
  }

  /** Takes the player's name. */
  public static void main(String[] args) throws IOException {
    Client client = new Client(args[0]);
    BufferedReader ports = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String port = ports.readLine(); port != null; port = ports.readLine()) {
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port))) {
        socket.setSoTimeout(Protocol.PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        client.play(
            new DataInputStream(new BufferedInputStream(socket.getInputStream())),
            new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
      }
    }
  }

  private void play(DataInputStream in, DataOutputStream out) throws IOException {
    out.writeUTF(name);
    out.flush();
    Planet planet = Planet.readFrom(in);
    long playerId = in.readLong();
    while (true) {
      request(mirror.find(playerId), planet.edits(), out);
      if (in.readUnsignedByte() == Protocol.GOODBYE) {
        break;
      }
      InputStream nodes = message(in);
      InputStream edits = message(in);
      try {
        mirror.applyChanges(nodes);
        planet.edits().applyChanges(edits); // A game invalidates the regions that this returns.
      } catch (IOException refusal) {
        hasRefused = true;
      }
      world.advanceTo(mirror.serverTime());
      follow(mirror.find(playerId));
    }
    planet.edits().proposals().forEach(planet.edits()::remove);
    System.out.println(SharedWorld.summary(world, planet));
  }

  private void request(@Nullable Spatial player, Edits edits, DataOutputStream out)
      throws IOException {
    if (hasRefused) {
      out.writeByte(Protocol.START_AGAIN);
      hasRefused = false;
    } else if (player != null && ++ticks % TICKS_BETWEEN_DIGS == 0) {
      // The pit shows here at once. Every third is too wide for the host, which takes it back.
      double radius = ticks % (3 * TICKS_BETWEEN_DIGS) == 0 ? 50 : 5;
      out.writeByte(Protocol.DIG);
      edits
          .propose(edits.lower(player.localPose().translation(new Vector3d()), radius, 1))
          .writeTo(out);
    } else {
      out.writeByte(Protocol.IDLE);
    }
    out.flush();
  }

  private void follow(@Nullable Spatial player) {
    if (camera != null) {
      camera.update(Shard.TICK_SECONDS);
    } else if (player != null) {
      camera = ChaseCamera.following(player).build();
    }
  }

  private static InputStream message(DataInputStream in) throws IOException {
    return new ByteArrayInputStream(in.readNBytes(in.readInt()));
  }
}
