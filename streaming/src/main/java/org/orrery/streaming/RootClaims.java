package org.orrery.streaming;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** One volume's claims on roots, and through them all its others. */
final class RootClaims {
  private final Map<Long, Claim> claims = new LinkedHashMap<>();
  private final LongFunction<Claim> take;
  private final Consumer<Claim> drop;

  RootClaims(LongFunction<Claim> take, Consumer<Claim> drop) {
    this.take = take;
    this.drop = drop;
  }

  int size() {
    return claims.size();
  }

  /** Takes a claim on each root that a scan has listed, and drops the others unless wanted. */
  void match(RootScan scan) {
    for (int i = 0; i < scan.count(); i++) {
      Long slot = ChunkTable.spread(scan.key(i));
      Claim root = claims.get(slot);
      if (root == null) {
        root = take.apply(scan.key(i));
        claims.put(slot, root);
      }
      root.listed = true;
    }
    for (Iterator<Claim> each = claims.values().iterator(); each.hasNext(); ) {
      Claim root = each.next();
      if (!root.listed && root.state == Claim.State.OUTSIDE) {
        drop.accept(root);
        each.remove();
      }
      root.listed = false;
    }
  }

  void dropAll() {
    claims.values().forEach(drop);
    claims.clear();
  }

  /** Gives an action every claim, on the roots and beneath them. */
  void forEachClaim(Consumer<Claim> action) {
    for (Claim root : claims.values()) {
      visit(root, action);
    }
  }

  private static void visit(Claim claim, Consumer<Claim> action) {
    action.accept(claim);
    for (Claim child : claim.children) {
      visit(child, action);
    }
  }
}
