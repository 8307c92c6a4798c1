package org.orrery.streaming.internal.load;

import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The game's own code that makes, weighs and frees payloads. */
public record PayloadSource(
    Loader loader, ToLongFunction<Object> weigher, List<ObjLongConsumer<Object>> releasers) {
  /** The game's loader, which is checked for giving null. */
  public interface Loader {
    @Nullable Object load(long key) throws Exception;
  }
}
