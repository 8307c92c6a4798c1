/** A small software renderer, so that the examples can draw without a graphics card. */
@NullMarked
package org.orrery.examples.render;

import org.jspecify.annotations.NullMarked;
