/** A game that uses only Orrery's frames. */
module game {
  requires org.joml;
  requires org.orrery.core;
  requires org.orrery.spatial;
}
