/** The making of meshes. Not part of the API. */
@NullMarked
package org.orrery.terrain.internal.mesh;

import org.jspecify.annotations.NullMarked;
