/** The tree of chunks, with the bounds and errors that choose their detail. Not API. */
@NullMarked
package org.orrery.terrain.internal.lod;

import org.jspecify.annotations.NullMarked;
