/** Finds rivers in the valleys and follows them downstream. Not API. */
@NullMarked
package org.orrery.terrain.internal.generator.v2.rivers;

import org.jspecify.annotations.NullMarked;
