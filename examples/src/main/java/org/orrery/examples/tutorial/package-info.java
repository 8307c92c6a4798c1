/** The tutorial's game, and the tie to jMonkeyEngine that the manual shows. */
@NullMarked
package org.orrery.examples.tutorial;

import org.jspecify.annotations.NullMarked;
