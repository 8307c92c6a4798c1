/**
 * Measured or painted heights on a grid of latitude and longitude, and the files that hold them.
 */
@NullMarked
package org.orrery.terrain.elevation;

import org.jspecify.annotations.NullMarked;
