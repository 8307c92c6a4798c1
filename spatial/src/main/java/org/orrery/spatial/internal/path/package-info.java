/** Motions as pure functions of time, with bounds on where they go. Not API. */
@NullMarked
package org.orrery.spatial.internal.path;

import org.jspecify.annotations.NullMarked;
