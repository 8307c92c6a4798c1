package org.orrery.examples.server;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import org.orrery.spatial.Feed;
import org.orrery.spatial.Spatial;
import org.orrery.terrain.Edit;
import org.orrery.terrain.Planet;

/** The host's end of one client: its socket, its feed, and how far it is with the edits. */
final class Connection implements AutoCloseable {
  private static final double REACH = 20;

  private final Socket socket;
  private final DataInputStream in;
  private final DataOutputStream out;
  private final Planet planet;
  private final Spatial player;
  private final Feed feed;
  private long revision;

  /** Greets a client that has just connected. */
  Connection(Socket socket, SharedWorld shared) throws IOException {
    this.socket = socket;
    socket.setSoTimeout(Protocol.PATIENCE_MILLIS);
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    planet = shared.planet();
    player = shared.player(in.readUTF());
    feed = shared.world().feed();
    planet.writeTo(out);
    out.writeLong(player.id());
    out.flush();
  }

  void readRequest() throws IOException {
    int request = in.readUnsignedByte();
    if (request == Protocol.DIG) {
      judge(Edit.readFrom(in));
    } else if (request == Protocol.START_AGAIN) {
      feed.restart();
      revision = 0;
    }
  }

  void sendChanges() throws IOException {
    out.writeByte(Protocol.TICK);
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    feed.writeChanges(message);
    send(message);
    revision = planet.edits().writeChanges(revision, message);
    send(message);
    out.flush();
  }

  @Override
  public void close() throws IOException {
    try (socket) {
      readRequest();
      out.writeByte(Protocol.GOODBYE);
      out.flush();
    }
  }

  private void judge(Edit proposal) {
    if (proposal.tool() != Edit.Tool.LOWER
        || proposal.radius() > REACH
        || proposal.metres() > REACH) {
      planet.edits().reject(proposal);
    } else {
      planet.edits().accept(proposal);
    }
  }

  // With its length known, a client can pass over a message that it refuses.
  private void send(ByteArrayOutputStream message) throws IOException {
    out.writeInt(message.size());
    message.writeTo(out);
    message.reset();
  }
}
