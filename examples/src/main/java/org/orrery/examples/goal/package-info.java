/** The parts of a level that is built, saved, loaded and won. */
@NullMarked
package org.orrery.examples.goal;

import org.jspecify.annotations.NullMarked;
