/** Named saves in a PostgreSQL database, through plain JDBC. */
@NullMarked
package org.orrery.streaming.internal.store.postgres;

import org.jspecify.annotations.NullMarked;
