/** The range, slope and roughness of a grid within a cap, for chunk errors and raycasts. */
@NullMarked
package org.orrery.terrain.elevation.internal.bounds;

import org.jspecify.annotations.NullMarked;
