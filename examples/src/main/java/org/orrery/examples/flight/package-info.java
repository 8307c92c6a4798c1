/** The parts of the flight in jMonkeyEngine. {@code PlanetView} and {@code Jme} are the glue. */
@NullMarked
package org.orrery.examples.flight;

import org.jspecify.annotations.NullMarked;
