/** Reads elevation files a line at a time, and says what mends a file that it refuses. */
@NullMarked
package org.orrery.terrain.elevation.internal.decode;

import org.jspecify.annotations.NullMarked;
