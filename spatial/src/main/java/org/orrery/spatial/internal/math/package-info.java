/** Two-double numbers, quaternions and Kepler's equation. Not API. */
@NullMarked
package org.orrery.spatial.internal.math;

import org.jspecify.annotations.NullMarked;
