/** Evaluates, bounds and saves features. Not API: it may change in any version. */
@NullMarked
package org.orrery.terrain.internal.height;

import org.jspecify.annotations.NullMarked;
