/** The parts of the voyage from Earth to Mars. */
@NullMarked
package org.orrery.examples.voyage;

import org.jspecify.annotations.NullMarked;
