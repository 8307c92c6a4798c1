package org.orrery.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.orrery.examples.server.Match;

class ServerTest {
  @Test
  void whatIsResidentReturnsToItsStartingCount() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Server.run(20, 50, new PrintStream(printed, true, UTF_8));

    // A disc of 100 m holds 100 finest chunks, and its edge touches more. A second has 20 messages
    // of 65 bytes, with 43 for each of 9 players.
    assertThat(printed.toString(UTF_8))
        .contains("Before anyone joins: 0 chunks")
        .containsPattern("20 players joined: [23],\\d{3} chunks")
        .containsPattern("Feeds: 9,[01]\\d\\d bytes for each player a second")
        .contains("After all have left: 0 chunks resident, 0 on clients");
  }

  @Test
  void aServerAndTwoClientsAgreeThroughALateJoinAndARestart() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (Match match = new Match()) {
      match.play(35, new PrintStream(printed, true, UTF_8));
    }

    // Each client digs every 10 ticks, and the server refuses every third pit.
    assertThat(printed.toString(UTF_8))
        .contains("Ada has played alone: 4 nodes, 2 edits")
        .containsPattern(
            "Ben has joined late, and all three processes agree: (5 nodes, 6 edits.*)\\R"
                + "The server has restarted from its save: \\1")
        .containsPattern("Both have played on, and all three processes agree: 5 nodes, 1\\d edits");
  }
}
