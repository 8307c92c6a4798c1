/** A planet's ground and the queries on it. Not part of the API. */
@NullMarked
package org.orrery.terrain.internal.ground;

import org.jspecify.annotations.NullMarked;
