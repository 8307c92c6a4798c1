/** A planet in libGDX. */
@NullMarked
package org.orrery.examples.gdx;

import org.jspecify.annotations.NullMarked;
