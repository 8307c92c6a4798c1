/** The tuned simplex noise. Not API: it may change in any version. */
@NullMarked
package org.orrery.terrain.internal.noise;

import org.jspecify.annotations.NullMarked;
