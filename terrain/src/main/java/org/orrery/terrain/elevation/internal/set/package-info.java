/** The stored form of an elevation set, and reading heights and their bounds from it. */
@NullMarked
package org.orrery.terrain.elevation.internal.set;

import org.jspecify.annotations.NullMarked;
