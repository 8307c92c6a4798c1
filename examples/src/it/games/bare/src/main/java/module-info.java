/** A game that has none of Orrery's optional dependencies. */
module game {
  requires org.joml;
  requires org.orrery.core;
  requires org.orrery.streaming;
  requires org.orrery.terrain;
}
