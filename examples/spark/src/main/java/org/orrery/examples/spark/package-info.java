/** Baking an elevation set on a cluster. */
@NullMarked
package org.orrery.examples.spark;

import org.jspecify.annotations.NullMarked;
