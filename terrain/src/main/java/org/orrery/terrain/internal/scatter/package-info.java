/** Seeded points on the unit sphere, with or without a least gap. It knows nothing of ground. */
@NullMarked
package org.orrery.terrain.internal.scatter;

import org.jspecify.annotations.NullMarked;
