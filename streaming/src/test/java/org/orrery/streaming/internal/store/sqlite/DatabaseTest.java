package org.orrery.streaming.internal.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;

class DatabaseTest {
  /** SQLite takes a URI whose authority is empty, and hands its path to the system. */
  @Test
  void aWindowsNetworkPathLosesItsAuthorityButNotItsServer() {
    assertThat(Database.urlOf(URI.create("file://server/share/my%20game.save")))
        .isEqualTo("jdbc:sqlite:file:////server/share/my%20game.save");
    assertThat(Database.urlOf(URI.create("file://wsl$/Debian/x")))
        .isEqualTo("jdbc:sqlite:file:////wsl$/Debian/x");
    assertThat(Database.urlOf(URI.create("file:///C:/saves/50%25%20%232")))
        .isEqualTo("jdbc:sqlite:file:///C:/saves/50%25%20%232");
  }
}
