/**
 * The algebra of features: sums, products, blends, curves and warps, with their bounds. Not API.
 */
@NullMarked
package org.orrery.terrain.internal.field;

import org.jspecify.annotations.NullMarked;
