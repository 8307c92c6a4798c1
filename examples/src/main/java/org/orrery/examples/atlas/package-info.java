/** The parts of the atlas: what is mapped, the shaded map, the globe and the glTF model. */
@NullMarked
package org.orrery.examples.atlas;

import org.jspecify.annotations.NullMarked;
