/** Heights on an even lattice of latitude and longitude, held whole in memory. */
@NullMarked
package org.orrery.terrain.elevation.internal.grid;

import org.jspecify.annotations.NullMarked;
