/**
 * Where things are: a {@link org.orrery.spatial.SpatialHierarchy} of frames, their motion, and the
 * floating origins and cameras that let a float engine draw them. Metres, seconds and radians;
 * right-handed, +Y north.
 */
@NullMarked
package org.orrery.spatial;

import org.jspecify.annotations.NullMarked;
