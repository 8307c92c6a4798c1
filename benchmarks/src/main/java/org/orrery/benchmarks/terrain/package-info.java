/** Measurements of the terrain module. */
@NullMarked
package org.orrery.benchmarks.terrain;

import org.jspecify.annotations.NullMarked;
