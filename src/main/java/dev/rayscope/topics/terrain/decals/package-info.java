/** The lesson on decals. */
@NullMarked
package dev.rayscope.topics.terrain.decals;

import org.jspecify.annotations.NullMarked;
