/** Planets: their ground as meshes and queries, and edits to it. Start at {@link Planet}. */
@NullMarked
package org.orrery.terrain;

import org.jspecify.annotations.NullMarked;
