/** Hierarchies and node states as bytes. Not API. */
@NullMarked
package org.orrery.spatial.internal.codec;

import org.jspecify.annotations.NullMarked;
