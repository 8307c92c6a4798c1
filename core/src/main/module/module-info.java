/**
 * Orrery's other jars are automatic modules, which cannot require anything. This one brings Guava
 * into the module graph for them all, so that a game need not name it.
 */
module org.orrery.core {
  requires com.google.common;
  requires java.logging;
  requires transitive org.joml;
  requires static transitive org.jspecify;

  exports org.orrery.core;
  exports org.orrery.core.internal;
}
