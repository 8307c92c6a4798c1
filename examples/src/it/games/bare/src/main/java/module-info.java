/** A game that has none of Orrery's optional dependencies, and names only two modules. */
module game {
  requires org.joml;
  requires org.orrery.streaming;
  requires org.orrery.terrain;
}
