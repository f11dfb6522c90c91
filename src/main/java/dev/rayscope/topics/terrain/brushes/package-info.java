/** The lesson on terrain brushes. */
@NullMarked
package dev.rayscope.topics.terrain.brushes;

import org.jspecify.annotations.NullMarked;
