package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Region;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

class EditChangesTest {
  private static final Vector3d SITE = new Vector3d(0.3, 0.8, -0.5).normalize(3000);

  private final Planet server = planet();

  /** A client, and the two ordered streams between it and a server. */
  private static final class Link {
    final Planet client = planet();
    final Queue<byte[]> down = new ArrayDeque<>();
    final Queue<Edit> up = new ArrayDeque<>();
    long revision;

    byte[] write(Planet server) throws IOException {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      revision = server.edits().writeChanges(revision, out);
      return out.toByteArray();
    }

    List<Region> apply(byte[] message) throws IOException {
      return client.edits().applyChanges(new ByteArrayInputStream(message));
    }

    List<Region> sync(Planet server) throws IOException {
      return apply(write(server));
    }
  }

  @Test
  void aHeldBrushLeavesTheClientLevelWithTheServer() throws IOException {
    Link link = new Link();
    double before = server.heightAt(SITE);
    Edit held = server.edits().lower(SITE, 3, 0);
    for (int frame = 1; frame <= 60; frame++) {
      if (frame % 2 == 0) {
        held = server.edits().replace(held, frame / 30.0);
      } else {
        server.edits().remove(held);
        held = server.edits().lower(SITE, 3, frame / 30.0);
      }
      assertThat(link.sync(server)).isNotEmpty();
      assertThat(link.client.heightAt(SITE)).isEqualTo(server.heightAt(SITE));
    }
    assertThat(link.client.heightAt(SITE)).isCloseTo(before - 2, within(1e-9));
    assertThat(link.client.edits().since(0)).containsExactly(held);
  }

  @Test
  void whatCameAndWentBetweenMessagesCostsNothing() throws IOException {
    Link link = new Link();
    link.sync(server);
    long revision = link.revision;
    byte[] idle = link.write(server);
    assertThat(link.revision).isEqualTo(revision);
    assertThat(idle).hasSize(72);
    server.edits().remove(server.edits().raise(SITE, 5, 1));
    byte[] undone = link.write(server);
    assertThat(link.revision).isGreaterThan(revision);
    assertThat(undone).hasSameSizeAs(idle);
    assertThat(link.apply(undone)).isEmpty();
  }

  @Test
  void aProposalShowsAtOnceAndIsThenConfirmedOrUndone() throws IOException {
    Link link = new Link();
    link.sync(server);
    Edits mine = link.client.edits();
    double before = server.heightAt(SITE);
    Edit allowed = mine.propose(mine.lower(SITE, 3, 1));
    Edit forbidden = mine.propose(mine.lower(SITE, 3, 2));
    server.edits().raise(new Vector3d(1, 0, 0), 3, 1);
    link.sync(server);
    assertThat(link.client.heightAt(SITE)).isCloseTo(before - 3, within(1e-9));
    assertThat(mine.proposals()).containsExactly(allowed, forbidden);
    assertThat(Worlds.bytes(link.client)).isEqualTo(Worlds.bytes(server));
    assertThatIllegalArgumentException().isThrownBy(() -> server.edits().add(allowed));

    server.edits().accept(AnyEdit.sent(allowed));
    link.sync(server);
    assertThat(link.client.heightAt(SITE)).isCloseTo(before - 3, within(1e-9));
    server.edits().reject(AnyEdit.sent(forbidden));
    assertThat(link.sync(server)).isEqualTo(forbidden.regions());
    assertThat(mine.proposals()).isEmpty();
    assertThat(link.client.heightAt(SITE)).isEqualTo(server.heightAt(SITE));
  }

  @Test
  void whatAClientChangesWithoutProposingIsTakenBack() throws IOException {
    Link link = new Link();
    Edit kept = server.edits().raise(SITE, 9, 1);
    link.sync(server);
    link.client.edits().remove(kept);
    link.client.edits().lower(SITE, 3, 1);
    link.client.edits().lower(SITE, 4, 1);
    Edit sameNumber = server.edits().raise(SITE, 5, 2);
    link.sync(server);
    assertThat(link.client.edits().since(0)).containsExactly(kept, sameNumber);
  }

  @Test
  void aMessageThatIsRepeatedOrOutOfOrderIsRefusedWhole() throws IOException {
    Link link = new Link();
    byte[] whole = link.write(server);
    Edit edit = server.edits().raise(SITE, 5, 1);
    byte[] added = link.write(server);
    server.edits().remove(edit);
    byte[] removed = link.write(server);
    assertRefused(link, added);
    link.apply(whole);
    assertRefused(link, removed);
    link.apply(added);
    assertRefused(link, added);
    link.apply(removed);
    assertRefused(link, added);
    assertRefused(link, whole);
    link.revision = 0;
    assertThat(link.sync(server)).isEmpty();
  }

  @Test
  void aClientTooFarBehindGetsTheWholeSetAndRebuildsOnlyWhatDiffers() throws IOException {
    Link link = new Link();
    server.edits().raise(new Vector3d(1, 0, 0), 5, 1);
    Edit held = server.edits().raise(SITE, 5, 1);
    link.sync(server);
    long old = link.revision;
    for (int n = 0; n < 16_384; n++) {
      held = server.edits().replace(held, 2 + n % 7);
    }
    assertThat(link.write(server)).hasSize(72 + 49);
    link.revision = old;
    held = server.edits().replace(held, 9);
    byte[] whole = link.write(server);
    assertThat(whole).hasSize(72 + 2 * 49);
    assertThat(link.apply(whole)).isEqualTo(held.regions());
  }

  @Test
  void aServerThatRestartsFromAnOlderSaveTakesItsClientsBackWithIt() throws IOException {
    Planet first = reloaded(server);
    Link link = new Link();
    first.edits().raise(SITE, 5, 1);
    link.sync(first);
    Planet second = reloaded(server);
    second.edits().lower(SITE, 5, 1);
    second.edits().lower(SITE, 6, 1);
    link.sync(second);
    assertThat(Worlds.bytes(link.client)).isEqualTo(Worlds.bytes(second));
  }

  @Test
  void theRegionsOfAMessageHoldEveryChunkThatChanged() throws IOException {
    Random random = new Random(5);
    Link link = new Link();
    int unaffected = 0;
    for (int n = 0; n < 30; n++) {
      Planet before = reloaded(link.client);
      AnyEdit.make(server, SITE, 60, random);
      List<Region> regions = link.sync(server);
      for (int probe = 0; probe < 10; probe++) {
        Vector3d near = Worlds.direction(random).mul(90).add(SITE);
        long key = Icosphere.keyAt(near, server.finestLevel() - random.nextInt(3));
        if (regions.stream().noneMatch(region -> server.chunks().isAffectedBy(key, region))) {
          unaffected++;
          AnyEdit.assertSameSurface(link.client.mesh(key), before.mesh(key));
        }
      }
    }
    assertThat(unaffected).isBetween(100, 295);
  }

  @Property(seed = "4", tries = 8)
  void afterAnySequenceClientsHaveTheServersBits(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Planet host = planet();
    List<Link> links = List.of(new Link(), new Link());
    for (int step = 0; step < 250; step++) {
      Link link = links.get(random.nextInt(2));
      Edits mine = link.client.edits();
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> AnyEdit.change(host, SITE, 60, random);
        case 3 -> AnyEdit.change(link.client, SITE, 60, random);
        case 4 -> link.up.add(mine.propose(AnyEdit.make(link.client, SITE, 60, random)));
        case 5 -> answer(host, link, random);
        case 6, 7 -> link.down.add(link.write(host));
        case 8 -> link.revision = random.nextInt(4) == 0 ? 0 : link.revision;
        case 9 -> host = random.nextInt(4) == 0 ? reloaded(host) : host;
        default -> deliver(link, random.nextInt(10) == 0);
      }
    }
    for (Link link : links) {
      while (!link.up.isEmpty()) {
        answer(host, link, random);
      }
    }
    for (Link link : links) {
      for (int round = 0; round < 2; round++) {
        link.down.add(link.write(host));
        while (!link.down.isEmpty()) {
          deliver(link, false);
        }
      }
      assertThat(link.client.edits().proposals()).isEmpty();
      assertThat(Worlds.bytes(link.client)).isEqualTo(Worlds.bytes(host));
      Planet fresh = reloaded(host);
      for (int level = 0; level <= host.finestLevel(); level++) {
        long key = Icosphere.keyAt(SITE, level);
        ChunkMesh mesh = link.client.mesh(key);
        AnyEdit.assertSameSurface(mesh, host.mesh(key));
        assertThat(mesh.positions()).isEqualTo(fresh.mesh(key).positions());
        assertThat(link.client.chunks().bounds(key).geometricError())
            .isEqualTo(fresh.chunks().bounds(key).geometricError());
      }
    }
  }

  private static void answer(Planet host, Link link, Random random) throws IOException {
    if (link.up.isEmpty()) {
      return;
    }
    Edit proposal = AnyEdit.sent(link.up.remove());
    if (random.nextBoolean()) {
      host.edits().accept(proposal);
    } else {
      host.edits().reject(proposal);
    }
  }

  private static void deliver(Link link, boolean lost) {
    byte[] message = link.down.poll();
    try {
      if (message != null && !lost) {
        link.apply(message);
      }
    } catch (IOException e) {
      assertThat(e).hasMessageContaining("lost, repeated or out of order");
      link.revision = 0;
    }
  }

  private static void assertRefused(Link link, byte[] message) throws IOException {
    byte[] before = Worlds.bytes(link.client);
    assertThatIOException()
        .isThrownBy(() -> link.apply(message))
        .withMessageContaining("writeChanges(0");
    assertThat(Worlds.bytes(link.client)).isEqualTo(before);
  }

  private static Planet planet() {
    return Worlds.rough(3000).resolution(8).build();
  }

  private static Planet reloaded(Planet planet) throws IOException {
    return Planet.readFrom(new ByteArrayInputStream(Worlds.bytes(planet)));
  }
}
