/** A planet's ground as vertex and index arrays that an engine can upload. */
@NullMarked
package org.orrery.terrain.mesh;

import org.jspecify.annotations.NullMarked;
