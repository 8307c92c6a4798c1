/** Values that the other modules share. Metres, seconds and radians; right-handed, +Y north. */
@NullMarked
package org.orrery.core;

import org.jspecify.annotations.NullMarked;
