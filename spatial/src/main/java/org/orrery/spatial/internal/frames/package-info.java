/**
 * The flat arrays of poses, and walks over them. It knows slots, but no handles and no time. Not
 * API.
 */
@NullMarked
package org.orrery.spatial.internal.frames;

import org.jspecify.annotations.NullMarked;
