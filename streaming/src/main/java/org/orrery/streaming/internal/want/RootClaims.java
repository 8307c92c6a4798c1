package org.orrery.streaming.internal.want;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.tree.ChunkTable;
import org.orrery.streaming.internal.work.Effort;

/**
 * One volume's claims on roots, and through them all its others. They are matched with the roots
 * that a scan has listed in two passes, which on a flat grid may each take several updates: listed
 * roots are claimed, and then unlisted ones are dropped unless they are still wanted.
 */
final class RootClaims {
  private static final long[] NO_KEYS = {};

  private final Map<Long, Claim> claims = new LinkedHashMap<>();
  private final LongFunction<Claim> take;
  private final Predicate<Claim> isStillWanted;
  private final Consumer<Claim> drop;
  private int scanNumber;
  private long[] listed = NO_KEYS;
  private int nextListed;
  private @Nullable Iterator<Claim> unchecked;
  private boolean matching;

  RootClaims(LongFunction<Claim> take, Predicate<Claim> isStillWanted, Consumer<Claim> drop) {
    this.take = take;
    this.isStillWanted = isStillWanted;
    this.drop = drop;
  }

  int size() {
    return claims.size();
  }

  boolean isMatching() {
    return matching;
  }

  /** Starts to match the claims with these keys, in which one may come twice. */
  void startMatching(long[] keys) {
    scanNumber++;
    listed = keys;
    nextListed = 0;
    unchecked = null;
    matching = true;
  }

  /** Claims no more of the listed roots, as the volume has left them behind. */
  void skipListed() {
    nextListed = listed.length;
  }

  /** Goes on matching until it is done or no more than {@code reserve} of the effort is left. */
  void match(Effort effort, int reserve) {
    while (nextListed < listed.length && effort.left() > reserve) {
      long key = listed[nextListed++];
      Long slot = ChunkTable.spread(key);
      Claim root = claims.get(slot);
      if (root == null) {
        root = take.apply(key);
        claims.put(slot, root);
      }
      root.listedIn = scanNumber;
      effort.spend(Effort.LOOKUP);
    }
    if (matching && nextListed == listed.length) {
      dropUnlisted(effort, reserve);
    }
  }

  /** Drops claims, wanted or not, for as long as the effort lasts. */
  void dropSome(Effort effort) {
    stopMatching();
    for (Iterator<Claim> each = claims.values().iterator(); each.hasNext() && !effort.isSpent(); ) {
      drop.accept(each.next());
      each.remove();
    }
  }

  void dropAll() {
    stopMatching();
    claims.values().forEach(drop);
    claims.clear();
  }

  /** Gives an action every claim, on the roots and beneath them, parents first. */
  void forEachClaim(Consumer<Claim> action) {
    for (Claim root : claims.values()) {
      visit(root, action);
    }
  }

  private void dropUnlisted(Effort effort, int reserve) {
    Iterator<Claim> each = unchecked == null ? claims.values().iterator() : unchecked;
    unchecked = each;
    while (each.hasNext() && effort.left() > reserve) {
      Claim root = each.next();
      effort.spend(2);
      if (root.listedIn != scanNumber && !isStillWanted.test(root)) {
        drop.accept(root);
        each.remove();
      }
    }
    if (!each.hasNext()) {
      stopMatching();
    }
  }

  private void stopMatching() {
    listed = NO_KEYS;
    nextListed = 0;
    unchecked = null;
    matching = false;
  }

  private static void visit(Claim claim, Consumer<Claim> action) {
    action.accept(claim);
    for (Claim child : claim.children) {
      visit(child, action);
    }
  }
}
