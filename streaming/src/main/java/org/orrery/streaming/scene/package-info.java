/** What every tie to a graphics or physics engine needs: a scene of chunks, and a game loop. */
@NullMarked
package org.orrery.streaming.scene;

import org.jspecify.annotations.NullMarked;
