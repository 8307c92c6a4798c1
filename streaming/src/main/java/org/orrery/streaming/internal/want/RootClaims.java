package org.orrery.streaming.internal.want;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.orrery.streaming.internal.tree.KeyMap;
import org.orrery.streaming.internal.tree.KeyQueue;
import org.orrery.streaming.internal.work.Effort;

/**
 * One volume's claims on roots, and through them all its others. They are matched with the roots
 * that a scan has listed in two passes, which on a flat grid may each take several updates: listed
 * roots are claimed, and then unlisted ones are dropped unless they are still wanted.
 */
final class RootClaims {
  private final KeyMap<Claim> claims = new KeyMap<>();
  private final Deque<KeyQueue> listed = new ArrayDeque<>(2);
  private final LongFunction<Claim> take;
  private final Predicate<Claim> isStillWanted;
  private final Consumer<Claim> drop;
  private int scanNumber;
  private long cursor;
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

  /** Starts to match the claims with these keys. */
  void startMatching(KeyQueue keys) {
    skipListed();
    listed.add(keys);
    scanNumber++;
    cursor = 0;
    matching = true;
  }

  /** Has some of the keys that were just listed claimed before the others. */
  void putFirst(KeyQueue keys) {
    listed.addFirst(keys);
  }

  /** Claims no more of the listed roots, as the volume has left them behind. */
  void skipListed() {
    listed.clear();
  }

  /** Goes on matching for as long as the effort lasts. */
  void match(Effort effort) {
    while (!listed.isEmpty() && !effort.isSpent()) {
      if (listed.element().isEmpty()) {
        listed.remove();
      } else {
        claim(listed.element().remove());
        effort.spend(Effort.LOOKUP);
      }
    }
    if (matching && listed.isEmpty()) {
      dropIf(root -> root.listedIn != scanNumber && !isStillWanted.test(root), effort);
      matching = cursor != KeyMap.END;
    }
  }

  /** Drops claims, wanted or not, for as long as the effort lasts. */
  void dropSome(Effort effort) {
    if (cursor == KeyMap.END) {
      cursor = 0;
    }
    dropIf(root -> true, effort);
  }

  void dropAll() {
    skipListed();
    matching = false;
    cursor = 0;
    dropSome(new Effort(Integer.MAX_VALUE));
  }

  /** Gives an action every claim, on the roots and beneath them, parents first. */
  void forEachClaim(Consumer<Claim> action) {
    forEach(action, parent -> true);
  }

  /** The same without the claims that are kept out of view, of which there may be far more. */
  void forEachClaimInUse(Consumer<Claim> action) {
    forEach(action, Claim::isSplit);
  }

  private void forEach(Consumer<Claim> action, Predicate<Claim> descends) {
    claims.forEach(root -> visit(root, action, descends));
  }

  private void claim(long key) {
    Claim root = claims.get(key);
    if (root == null) {
      root = take.apply(key);
      claims.put(key, root);
    }
    root.listedIn = scanNumber;
  }

  private void dropIf(Predicate<Claim> test, Effort effort) {
    for (cursor = claims.seek(cursor);
        cursor != KeyMap.END && !effort.isSpent();
        cursor = claims.seek(cursor)) {
      Claim root = claims.valueAt(cursor);
      if (test.test(root)) {
        claims.remove(root.chunk.key());
        drop.accept(root);
        effort.spend(2 * Effort.LOOKUP);
      } else {
        cursor++;
        effort.spend(Effort.LOOKUP / 2);
      }
    }
  }

  private static void visit(Claim claim, Consumer<Claim> action, Predicate<Claim> descends) {
    action.accept(claim);
    if (descends.test(claim)) {
      for (Claim child : claim.children) {
        visit(child, action, descends);
      }
    }
  }
}
