/** A node's future, found by stepping a copy of the few nodes that decide it. Not API. */
@NullMarked
package org.orrery.spatial.internal.forecast;

import org.jspecify.annotations.NullMarked;
