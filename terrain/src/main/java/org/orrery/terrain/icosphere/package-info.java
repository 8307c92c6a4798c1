/** The sphere cut into triangular cells, each named by one {@code long}. */
@NullMarked
package org.orrery.terrain.icosphere;

import org.jspecify.annotations.NullMarked;
