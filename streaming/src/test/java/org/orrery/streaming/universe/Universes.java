package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;

/** What several tests do to a universe. */
final class Universes {
  private Universes() {}

  static void settle(Universe universe) {
    for (int updates = 0; !universe.isSettled(); updates++) {
      assertThat(updates).as("updates to settle").isLessThan(5000);
      universe.update();
    }
  }

  static Address first(Universe universe, BodyKind kind) {
    return universe.search(Address.ROOT, 1, plan -> plan.kind() == kind).orElseThrow();
  }

  static Set<Address> live(Universe universe) {
    Set<Address> addresses = new HashSet<>();
    collect(universe.root(), addresses);
    return addresses;
  }

  private static void collect(GeneratedBody body, Set<Address> addresses) {
    addresses.add(body.address());
    body.children().forEach(child -> collect(child, addresses));
  }
}
