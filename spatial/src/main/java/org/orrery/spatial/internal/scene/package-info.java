/** What nodes are besides frames, and the rules that keep that in step with changes. Not API. */
@NullMarked
package org.orrery.spatial.internal.scene;

import org.jspecify.annotations.NullMarked;
