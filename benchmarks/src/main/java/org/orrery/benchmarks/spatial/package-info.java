/** Measurements of the spatial module. */
@NullMarked
package org.orrery.benchmarks.spatial;

import org.jspecify.annotations.NullMarked;
