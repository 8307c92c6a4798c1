package org.orrery.examples.server;

/**
 * What a {@link Host} and a {@link Client} say over one socket. The client opens with its name, and
 * the host answers with the planet and the id of the player's node. Then, each tick, the client
 * sends a request and the host a {@link #TICK}. A real game would not wait for its slowest client.
 */
final class Protocol {
  /** A request: nothing. */
  static final int IDLE = 0;

  /** A request: the edit that follows is proposed. */
  static final int DIG = 1;

  /** A request: a message was refused, so send the whole world again. */
  static final int START_AGAIN = 2;

  /** From the host: a feed's message and then the edits' changes follow, each after its length. */
  static final int TICK = 3;

  /** From the host: it is shutting down. */
  static final int GOODBYE = 4;

  static final int PATIENCE_MILLIS = 120_000;

  private Protocol() {}
}
