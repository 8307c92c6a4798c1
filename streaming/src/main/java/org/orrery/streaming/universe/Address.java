package org.orrery.streaming.universe;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/**
 * Names one body by the child to take at each level from the root, written as {@code /12/0/7}. It
 * means the same body in every run and on every machine, whereas the body's node gets a new id each
 * time it is created. Immutable, and up to 64 levels deep.
 */
public final class Address {
  /** The universe itself, written as {@code /}. */
  public static final Address ROOT = new Address(new int[0]);

  private static final int MAX_DEPTH = 64;
  private static final Pattern TEXT = Pattern.compile("(/(0|[1-9][0-9]{0,8})){1,64}");

  private final int[] path;

  private Address(int[] path) {
    this.path = path;
  }

  /** Reads what {@link #toString} gave. */
  public static Address parse(String text) {
    if (text.equals("/")) {
      return ROOT;
    }
    if (!TEXT.matcher(text).matches()) {
      throw Checks.bad("address", '"' + text + '"', "up to 64 child numbers, such as \"/12/0/7\"");
    }
    return new Address(
        Arrays.stream(text.substring(1).split("/", -1)).mapToInt(Integer::parseInt).toArray());
  }

  /** How many ancestors the body has; 0 for the root. */
  public int depth() {
    return path.length;
  }

  /** The body's number among its parent's children, from 0. The root has none. */
  public int index() {
    checkNotRoot();
    return path[path.length - 1];
  }

  /** The child taken to leave the ancestor at a depth: 12 at depth 0 of {@code /12/0/7}. */
  public int index(int depth) {
    return path[Checks.wholeWithin("depth", depth, 0, path.length - 1)];
  }

  /** The address one level up. The root has none. */
  public Address parent() {
    checkNotRoot();
    return new Address(Arrays.copyOf(path, path.length - 1));
  }

  /** The address of a child, counted from 0. Whether it exists is for the universe to say. */
  public Address child(int index) {
    Checks.wholeWithin("index", index, 0, 999_999_999);
    if (path.length == MAX_DEPTH) {
      throw new IllegalStateException(this + " is 64 levels deep; give that body no children");
    }
    int[] longer = Arrays.copyOf(path, path.length + 1);
    longer[path.length] = index;
    return new Address(longer);
  }

  /** Whether this is {@code ancestor} or lies anywhere under it. */
  public boolean isWithin(Address ancestor) {
    int depth = ancestor.path.length;
    return depth <= path.length
        && Ints.asList(path).subList(0, depth).equals(Ints.asList(ancestor.path));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Address that && Arrays.equals(path, that.path);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(path);
  }

  @Override
  public String toString() {
    return Arrays.stream(path)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining("/", "/", ""));
  }

  private void checkNotRoot() {
    if (path.length == 0) {
      throw new IllegalStateException("the root has no parent or siblings; check depth() first");
    }
  }
}
