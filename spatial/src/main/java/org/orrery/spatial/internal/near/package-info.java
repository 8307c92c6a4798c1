/** The proximity index. It knows only numbers: no nodes, frames or time. */
@NullMarked
package org.orrery.spatial.internal.near;

import org.jspecify.annotations.NullMarked;
