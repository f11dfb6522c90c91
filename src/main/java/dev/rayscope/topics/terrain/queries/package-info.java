/** The lesson on ray and volume queries in a terrain. */
@NullMarked
package dev.rayscope.topics.terrain.queries;

import org.jspecify.annotations.NullMarked;
