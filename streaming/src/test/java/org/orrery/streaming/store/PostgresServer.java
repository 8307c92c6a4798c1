package org.orrery.streaming.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL of the tests' own, on a free loopback port, that can be killed and restarted. */
final class PostgresServer {
  // PostgreSQL refuses to run as root.
  private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

  final int port;

  private final Path programs;
  private final Path folder = Files.createTempDirectory("orrery-postgres");
  private Process server;

  PostgresServer(Path programs) throws Exception {
    this.programs = programs;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    if (IS_ROOT) {
      Files.setOwner(
          folder,
          folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
    }
    Process init =
        run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale=C", "-N");
    assertThat(init.waitFor()).as(this::log).isZero();
    start();
  }

  static DataSource dataSource(int port) {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl("jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test&socketTimeout=90");
    return source;
  }

  void start() throws Exception {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
    while (true) {
      if (server == null || !server.isAlive()) { // It quits while a killed one's memory lingers.
        server = run("postgres", "-D", "data", "-h", "127.0.0.1", "-p", "" + port, "-k", "");
      }
      try {
        execute("SELECT 1");
        return;
      } catch (SQLException notYet) {
        assertThat(deadline - System.nanoTime()).as(this::log).isPositive();
        LockSupport.parkNanos(100_000_000);
      }
    }
  }

  /** Kills every process of the server without warning. */
  void kill() throws InterruptedException {
    List<ProcessHandle> workers = server.descendants().toList();
    server.destroyForcibly();
    workers.forEach(ProcessHandle::destroyForcibly);
    server.waitFor();
  }

  void execute(String sql) throws SQLException {
    try (Connection connection = dataSource(port).getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  void stop() throws Exception {
    run("pg_ctl", "-D", "data", "stop", "-m", "immediate").waitFor();
    kill();
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  private Process run(String program, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    if (IS_ROOT) {
      command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"));
    }
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
        .start();
  }

  private String log() {
    try {
      return Files.readString(folder.resolve("log"));
    } catch (IOException e) {
      return e.toString();
    }
  }
}
