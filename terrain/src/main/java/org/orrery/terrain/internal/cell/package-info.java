/** The geometry of icosphere cells. Not part of the API. */
@NullMarked
package org.orrery.terrain.internal.cell;

import org.jspecify.annotations.NullMarked;
