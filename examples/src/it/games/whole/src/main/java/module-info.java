/** A game that uses all of Orrery. */
module game {
  requires org.joml;
  requires org.orrery.core;
  requires org.orrery.spatial;
  requires org.orrery.streaming;
  requires org.orrery.terrain;
  requires org.xerial.sqlitejdbc;
}
