/** The parts of the Galaxy example. */
@NullMarked
package org.orrery.examples.galaxy;

import org.jspecify.annotations.NullMarked;
