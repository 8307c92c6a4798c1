package org.orrery.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ServerTest {
  @Test
  void whatIsResidentReturnsToItsStartingCount() {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Server.run(20, 50, new PrintStream(printed, true, UTF_8));

    // A disc of 100 m holds 100 finest chunks, and its edge touches more.
    assertThat(printed.toString(UTF_8))
        .contains("Before anyone joins: 0 chunks")
        .containsPattern("20 players joined: [23],\\d{3} chunks")
        .contains("After all have left: 0 chunks resident, 0 on clients");
  }
}
